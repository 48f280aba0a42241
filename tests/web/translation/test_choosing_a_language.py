import pytest
from flask import render_template_string

from tests.support.page import Page
from tests.support.pseudo_language import PLURAL_SIGNS, disguised, write_catalogue
from tests.support.visitor import Visitor


def reader_of(app, languages):
    visitor = Visitor(app)
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = languages
    return visitor


def test_a_page_is_in_the_first_language_asked_for_that_there_is(start_translated_app):
    client = start_translated_app().test_client()
    for wanted, expected in {
        "": ("en", "ltr"),
        "ar": ("ar", "rtl"),
        "AR-eg": ("ar", "rtl"),
        "ja, ar;q=0.8, en;q=0.5": ("ar", "rtl"),
        "en;q=0.5, ar": ("ar", "rtl"),
        "en-GB, ar;q=0.8": ("en", "ltr"),
        "ar;q=0": ("en", "ltr"),
        "ar-, en_, *": ("ar", "rtl"),
        "../ar, ;;q=, " + "x" * 9000: ("en", "ltr"),
    }.items():
        page = Page(client.get("/", headers={"Accept-Language": wanted}))
        assert (page.one("html")["lang"], page.one("html")["dir"]) == expected, wanted
        assert (page.text("h1") == "Can you guess the word?") is (expected[0] == "en")
        assert "Accept-Language" in page.response.vary


def test_a_number_chooses_among_all_of_the_languages_plural_forms(proofreader):
    visitor = Visitor(proofreader.app)
    signs = [visitor.play(lives=lives).text(".lives")[0] for lives in (1, 2, 3, 11)]
    assert signs == list(PLURAL_SIGNS[1:5])


def test_cached_keys_and_picture_titles_are_not_given_to_another_languages_reader(
    start_translated_app,
):
    app = start_translated_app()
    for language, written in (("en", str), ("ar", disguised), ("en", str)):
        visitor = reader_of(app, language)
        assert written("Balloons") in visitor.get("/options").text("#options")
        visitor.play_word("otter")
        assert visitor.guess("z").one(".key.miss")["aria-label"] == "z" + written(
            ", not in the word"
        )


def test_a_game_begun_in_one_language_keeps_none_of_it(start_translated_app):
    visitor = reader_of(start_translated_app(), "ar")
    assert visitor.play().text("h1") == disguised("Medium English")
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert visitor.reload().text("h1") == "Medium English"


def test_quotation_marks_in_a_translation_do_not_end_an_attribute(app, use_translations, tmp_path):
    write_catalogue(tmp_path, "de", lambda text: f'"{text}"')
    use_translations(tmp_path)
    board = reader_of(app, "de").play()
    assert board.one("#keyboard")["aria-label"] == '"Letters"'


@pytest.mark.parametrize("language", ["en", "ar"])
def test_users_text_in_a_sentence_stays_text(start_translated_app, language):
    name = "<i>%(name)s</i> & 100%"
    page = reader_of(start_translated_app(), language).register(name)
    assert (page.text("#account-name").strip("\u2068\u2069"), page.has("i")) == (name, False)


def test_latin_text_is_kept_whole_in_an_arabic_sentence_but_a_link_is_left_alone(proofreader):
    wording = """{{ _('<a href="%(url)s">%(at)s</a>', url="/join", at="10.0.0.5/join") }}"""
    for language, shown in (("ar", "\u206810.0.0.5/join\u2069"), ("en", "10.0.0.5/join")):
        with proofreader.app.test_request_context(headers={"Accept-Language": language}):
            assert render_template_string(wording) == f'<a href="/join">{shown}</a>'

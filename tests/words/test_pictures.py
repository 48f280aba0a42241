"""The shipped pictures, their names and the picture themes."""

import pytest
from defusedxml import ElementTree

from app.engine.languages import ALPHABETS
from app.engine.word import accept_word
from app.sentences import Sentence
from app.words.builtin import builtin_lists, builtin_title, lists_for_beginners
from app.words.pictures import DRAWINGS, picture_for, picture_path, pictures_in, search_pictures
from app.words.pictures.chosen import chosen_pictures, id_of
from app.words.pictures.themes import picture_themes
from app.words.school_filter import is_fit_for_school

every_language = pytest.mark.parametrize("language", ALPHABETS)

SHAPES = {"svg", "g", "path", "circle", "ellipse", "line", "polygon", "polyline", "rect"}


def test_a_drawing_holds_shapes_and_nothing_that_could_name_it():
    for file in DRAWINGS.iterdir():
        text = file.read_text()
        assert "<!--" not in text
        for element in ElementTree.fromstring(text).iter():
            assert element.tag.partition("}")[2] in SHAPES
            assert not element.text
            assert not {"id", "class", "aria-label"} & element.attrib.keys()


def test_the_drawings_and_english_names_were_built_from_what_is_chosen():
    chosen = {id_of(it.emoji): tuple(it.english_names) for it in chosen_pictures()}
    assert {it.id: it.names for it in pictures_in("en").values()} == chosen
    assert {file.stem for file in DRAWINGS.iterdir()} == chosen.keys()


@pytest.mark.parametrize("picture_id", ["", "cat", "../names/en", "1F408.svg", "1F595"])
def test_only_a_shipped_id_has_a_file(picture_id):
    assert picture_path(picture_id) is None


@pytest.mark.parametrize(
    ("word", "language", "emoji"),
    [
        ("cat", "en", "🐈"),
        ("ship", "en", "🚢"),
        ("shop", "en", "🏪"),
        ("chip", "en", "🍟"),
        ("hen", "en", "🐔"),
        (" A Pig ", "en", "🐖"),
        ("bike / cycle", "en", "🚲"),
        ("der Hund, -e", "de", "🐕"),
        ("l’éléphant (m)", "fr", "🐘"),
        ("e\u0301cole", "fr", "🏫"),
        ("İNEK", "tr", "🐄"),
        ("ΣΚΎΛΟΣ", "el", "🐕"),
        ("м'яч", "uk", "⚽"),
        ("мʼяч", "uk", "⚽"),
        ("еж", "ru", "🦔"),
        ("rex, regis m.", "la", "🤴"),
    ],
)
def test_a_word_gets_its_picture(word, language, emoji):
    assert picture_for(word, language) == id_of(emoji)
    assert picture_path(id_of(emoji)).is_file()


@pytest.mark.parametrize(
    ("word", "language"),
    [
        *((word, "en") for word in ["", "can", "saw", "cats", "pet", "catch", "to duck", "chat"]),
        ("maca", "pt"),
        ("mais", "fr"),
        ("πάντα", "el"),
    ],
)
def test_a_near_miss_gets_no_picture(word, language):
    assert picture_for(word, language) is None


@pytest.mark.parametrize(
    ("typed", "language", "first"),
    [
        ("cat", "en", "cat"),
        ("eleph", "en", "elephant"),
        ("ELEPHANT", "fr", "éléphant"),
        ("die Katze", "de", "Katze"),
    ],
)
def test_a_search_puts_the_closest_name_first(typed, language, first):
    assert search_pictures(typed, language)[0].name == first


def test_a_search_knows_keywords_and_keeps_to_its_limit():
    assert "dog" in [it.name for it in search_pictures("pet", "en")]
    assert len(search_pictures("animal", "en", limit=5)) == 5
    assert search_pictures("?!", "en") == search_pictures("zzzzq", "en") == []


@every_language
def test_every_name_is_fit_for_school(language):
    names = [name for it in pictures_in(language).values() for name in it.names]
    assert [name for name in names if not is_fit_for_school(name, language)] == []


@every_language
def test_a_language_has_eight_themes_of_plain_nouns_that_can_be_won(language):
    themes = picture_themes(ALPHABETS[language])
    entries = [entry for theme in themes for entry in theme.entries]
    assert len(themes) == 8
    assert min(len(theme.entries) for theme in themes) >= 10
    assert len(entries) >= (150 if language == "la" else 190)
    for entry in entries:
        word = accept_word(entry.word, ALPHABETS[language])
        assert (word.text, word.given) == (entry.word, "")
        assert pictures_in(language)[picture_for(entry.word, language)].name == entry.word
        assert language != "de" or entry.word[0].isupper()


@every_language
def test_no_two_words_in_a_theme_share_a_picture_or_a_spelling(language):
    for theme in picture_themes(ALPHABETS[language]):
        assert len({it.picture for it in theme.entries}) == len(theme.entries)
        assert len({theme.alphabet.spell(it.word) for it in theme.entries}) == len(theme.entries)
        assert isinstance(builtin_title(theme.id), Sentence)


def test_a_language_is_read_only_when_one_of_its_picture_themes_is_asked_for():
    lists_for_beginners.cache_clear()
    assert "de-animals" in builtin_lists()
    assert "xx-pictures-food" not in builtin_lists()
    assert lists_for_beginners.cache_info().currsize == 0
    assert builtin_lists()["de-pictures-food"].entries[0].word == "Apfel"
    assert lists_for_beginners.cache_info().currsize == 1

from io import BytesIO

import pytest
from sqlalchemy import select

from app.services.lists import drafts
from app.storage.database import db
from app.storage.models import Draft
from app.words.reading import MAX_FILE_BYTES, read_word_list

CARDS = "otter - swims in rivers\nheron - a tall bird"


def words_in(page):
    return [
        field["value"] for field in page.soup.select("#edit-list [name=word]") if field["value"]
    ]


def test_a_paste_is_previewed_with_each_line_set_aside_and_saved_only_when_asked(visitor):
    page = visitor.preview_list(f"{CARDS}\n123 - a number\nOtter - again")
    assert page.rows("#entries") == [["otter", "swims in rivers"], ["heron", "a tall bird"]]
    assert page.rows("#set-aside") == [
        ["3", "123 - a number", "The word has no letter to guess."],
        ["4", "Otter - again", "This repeats the word on line 1."],
    ]
    assert not visitor.in_another_tab().get("/lists").has("#own-lists")
    saved = visitor.submit("#preview", title="River")
    assert (saved.text("h1"), words_in(saved)) == ("River", ["otter", "heron"])


def test_a_changed_control_is_shown_before_anything_is_saved(visitor):
    visitor.preview_list(CARDS)
    page = visitor.submit("#preview", title="Kept", **{"read-swap": "yes"})
    assert page.rows("#entries")[0] == ["swims in rivers", "otter"]
    assert page.one("[name=title]")["value"] == "Kept"
    assert words_in(visitor.submit("#preview")) == ["swims in rivers", "a tall bird"]


def test_a_guessed_encoding_is_said_and_one_control_changes_it(visitor):
    page = visitor.preview_list(file=(BytesIO("żółw\nłoś\nkoń".encode("cp1250")), "week_3.txt"))
    assert page.has(".caution [name=read-encoding]")
    assert page.one("[name=title]")["value"] == "week 3"
    page = visitor.submit("#preview", **{"read-encoding": "cp1250"})
    assert page.rows("#entries") == [["żółw"], ["łoś"], ["koń"]]
    assert not page.has(".caution [name=read-encoding]")


def test_the_teacher_decides_about_giveaways_and_filtered_words(visitor):
    page = visitor.preview_list("otter - a sea otter\ncock - a male bird\nvole - a rodent")
    assert page.texts("#notes p") == [
        "The clue for “otter” gives the word away.",
        "The school filter would stop the word “cock”.",
    ]
    assert words_in(visitor.submit("#preview", leave_out="otter")) == ["cock", "vole"]


def test_another_language_is_suggested_and_its_articles_can_show_from_the_start(visitor):
    assert "look German" in visitor.preview_list("der Bär").text(".guess")
    assert not visitor.page.has("[name=articles]")
    visitor.submit("#preview", **{"read-language": "de"})
    visitor.submit("#preview", articles="on")
    assert visitor.submit("#play-list").mask == "der ___"
    assert visitor.guess("der Bär").outcome == "won"


def test_the_pasted_text_can_be_changed_from_the_preview(visitor):
    visitor.preview_list(f"\n{CARDS}")
    assert visitor.follow("#start-again").one("textarea").text == f"\n\n{CARDS}"


def test_a_long_preview_is_cut_short_until_all_is_asked_for(visitor):
    page = visitor.preview_list("\n".join(f"word{number}" for number in range(250)))
    assert len(page.rows("#entries")) == 200
    assert len(visitor.get(page.path + page.one("#show-all")["href"]).rows("#entries")) == 250


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.7\n\xe2\xe3", "PDF"), (b"a\n" * MAX_FILE_BYTES, "5 MB"), (b"", "empty|No words")],
    ids=["pdf", "too big", "empty"],
)
def test_an_unusable_file_is_refused_with_its_cause(visitor, content, cause):
    page = visitor.preview_list(file=(BytesIO(content), "list"))
    assert page.status == 422
    assert any(part in page.text(".error") for part in cause.split("|"))


def test_a_refusal_keeps_what_was_typed(visitor):
    too_many = "\n".join(f"word{number}" for number in range(20_001))
    page = visitor.preview_list(too_many)
    assert (page.status, page.one("textarea").text.strip()) == (422, too_many)
    assert "20,000 entries" in page.text(".error")
    page = visitor.preview_list("otter", file=(BytesIO(b"%PDF-1.7"), "list.pdf"))
    assert (page.status, page.one("textarea").text.strip()) == (422, "otter")
    assert "PDF" in page.text(".error")


def test_a_list_with_nothing_playable_is_not_saved(visitor):
    assert "at least one word" in visitor.make_list("123\n456").text(".error")


def test_a_draft_opens_only_for_whoever_sent_it(visitor, stranger):
    path = visitor.preview_list(CARDS).path
    stranger.play()
    assert stranger.get(path).status == stranger.post(path).status == 404
    assert stranger.get(f"/lists/new?draft={path[-16:]}").status == 404


def test_a_draft_stores_its_words_but_no_reasons_or_warnings(app, visitor):
    visitor.preview_list("otter - a sea otter\n123 - a number")
    with app.app_context():
        stored = db.session.scalar(select(Draft.reading))
    assert stored == {"language": "en", "entries": [["otter", "a sea otter"]]}


def test_words_are_read_once_for_each_way_of_reading_them(visitor, monkeypatch):
    read_with = []

    def reading(content, filename, choices):
        read_with.append(choices)
        return read_word_list(content, filename, choices)

    monkeypatch.setattr("app.services.lists.drafts.read_word_list", reading)
    visitor.preview_list(f"{CARDS}\nstoat - read by no other test")
    visitor.submit("#preview", **{"read-swap": "yes"})
    drafts._remembered_reading.cache_clear()  # as when another process gets the next request
    visitor.submit("#preview", title="River")
    assert read_with == [{}, {"swap": "yes"}]

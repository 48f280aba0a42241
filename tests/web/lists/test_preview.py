from io import BytesIO

import pytest
from sqlalchemy import select

from app.services.lists import drafts
from app.storage.database import db
from app.storage.models import Draft
from app.words.reading import MAX_FILE_BYTES, read_word_list
from tests.support.word_table import entries_in, remarks_in, type_in, words_in

CARDS = "otter - swims in rivers\nheron - a tall bird"


def test_a_paste_is_previewed_with_each_line_set_aside_and_saved_only_when_asked(visitor):
    page = visitor.preview_list(f"{CARDS}\n123 - a number\notter - swims in rivers")
    assert entries_in(page) == [("otter", "swims in rivers"), ("heron", "a tall bird")]
    assert remarks_in(page) == [
        "Line 3: The word has no letter to guess.",
        "Line 4: This repeats the word on line 1.",
    ]
    assert not visitor.in_another_tab().get("/lists").has("#own-lists")
    saved = visitor.submit("#preview", title="River")
    assert (saved.text("h1"), words_in(saved)) == ("River", ["otter", "heron"])


def test_a_changed_control_is_shown_before_anything_is_saved(visitor):
    visitor.preview_list(CARDS)
    page = visitor.submit("#preview", title="Kept", **{"read-swap": "yes"})
    assert entries_in(page)[0] == ("swims in rivers", "otter")
    assert page.one("[name=title]")["value"] == "Kept"
    assert words_in(visitor.submit("#preview")) == ["swims in rivers", "a tall bird"]


def test_a_guessed_encoding_is_said_and_one_control_changes_it(visitor):
    page = visitor.preview_list(file=(BytesIO("żółw\nłoś\nkoń".encode("cp1250")), "week_3.txt"))
    assert page.has(".caution [name=read-encoding]")
    assert page.one("[name=title]")["value"] == "week 3"
    page = visitor.submit("#preview", **{"read-encoding": "cp1250"})
    assert words_in(page) == ["żółw", "łoś", "koń"]
    assert not page.has(".caution [name=read-encoding]")


def test_the_teacher_decides_about_giveaways_and_filtered_words(visitor):
    page = visitor.preview_list("otter - a sea otter\ncock - a male bird\nvole - a rodent")
    assert remarks_in(page) == [
        "The clue for “otter” gives the word away.",
        "The school filter would stop the word “cock”.",
    ]
    assert words_in(visitor.post(page.path, leave_out="otter")) == ["cock", "vole"]


def test_another_language_is_suggested_and_its_articles_can_show_from_the_start(visitor):
    assert "look German" in visitor.preview_list("der Bär\ndie Kuh").text(".guess")
    assert not visitor.page.has("[name=articles]")
    type_in(visitor.submit("#preview", **{"read-language": "de"}), "die Kuh", keep=False)
    visitor.submit("#preview", articles="on")
    assert visitor.submit("#play-list").mask == "der ___"
    assert visitor.guess("der Bär").outcome == "won"


def test_the_pasted_text_can_be_changed_from_the_preview(visitor):
    visitor.preview_list(f"\n{CARDS}")
    assert visitor.press("#start-again").one("textarea").text == f"\n\n{CARDS}"


def test_rows_are_changed_removed_restored_and_added_with_the_count_following(visitor):
    page = visitor.preview_list(f"{CARDS}\nvo_le")
    type_in(page, "otter", clue="eats fish", word_note="n.", word_group="Week 1")
    type_in(page, "heron", keep=False)
    type_in(page, "vo_le", word="vole", keep=True)
    type_in(page, "", word="newt")
    assert visitor.press("#add-row").text("#count") == "3 words"
    expected = [("otter", "eats fish", "n.", "Week 1"), ("vole",), ("newt",)]
    assert entries_in(visitor.submit("#preview")) == expected


def test_a_line_that_is_brought_back_has_its_clue_and_its_place(visitor):
    page = visitor.preview_list("otter - swims\nvo_le - digs\nheron - wades")
    type_in(page, "vo_le", word="vole", keep=True)
    saved = visitor.submit("#preview")
    assert entries_in(saved) == [("otter", "swims"), ("vole", "digs"), ("heron", "wades")]


def test_a_huge_line_that_is_set_aside_does_not_stop_the_rest(visitor):
    saved = visitor.make_list(f"otter\tswims\nheron\twades\n{'a' * 300}\t{'b' * 2000}")
    assert words_in(saved) == ["otter", "heron"]


def test_corrections_outlive_a_control_and_a_change_of_text(visitor):
    page = visitor.preview_list(f"{CARDS}\nvole - digs")
    type_in(page, "otter", clue="eats fish")
    type_in(page, "heron", keep=False)
    page = visitor.submit("#preview", title="River", **{"read-swap": "yes"})
    type_in(page, "digs", word="burrows")
    visitor.press("#start-again")
    visitor.submit("#word-box", words=f"newt - crawls\n{CARDS}\nvole - digs")
    saved = visitor.submit("#preview")
    assert entries_in(saved) == [("crawls", "newt"), ("eats fish", "otter"), ("burrows", "vole")]
    assert saved.text("h1") == "River"


def test_a_corrected_plain_column_does_not_skip_the_preview_on_its_way_back(visitor):
    type_in(visitor.post("/rooms", words="ottr\nvole", check="always"), "ottr", word="otter")
    visitor.press("#start-again")
    assert words_in(visitor.submit("#new-room", check="in-doubt")) == ["otter", "vole"]


def test_corrections_outlive_paging_and_a_fault_leads_to_its_page(visitor):
    page = visitor.preview_list("\n".join(f"word{number}" for number in range(110)))
    type_in(page, "word0", word="a_b")
    type_in(visitor.press(".pager [name=turn_to]"), "word109", word="last")
    page = visitor.submit("#preview")
    assert (page.status, page.one("[aria-invalid]")["value"]) == (422, "a_b")
    type_in(page, "a_b", word="first")
    words = words_in(visitor.press("#show-all"))
    assert (len(words), words[0], words[-1]) == (110, "first", "last")


def test_a_close_call_is_asked_about_with_both_results_until_it_is_answered(visitor):
    page = visitor.preview_list("Animal,Sound\ncat,purr\ndog,bark")
    results = [[word.text for word in it.select("li b")] for it in page.soup.select(".answer")]
    assert words_in(page) == results[0] != results[1]
    page = visitor.press(".answer + .answer button")
    assert (words_in(page), page.has("#question")) == (results[1], False)


def test_save_back_save_makes_one_list_and_never_undoes_later_changes(visitor):
    preview = visitor.preview_list(CARDS).path
    path = visitor.submit("#preview").path
    type_in(visitor.get(preview), "heron", word="egret")
    page = visitor.submit("#preview")
    assert (page.path, words_in(page)) == (path, ["otter", "egret"])
    visitor.submit("#edit-list", title="River")
    visitor.get(preview)
    assert "changed since" in visitor.submit("#preview").text(".error")
    assert visitor.get("/lists").texts("#own-lists b") == ["River"]


def test_going_back_to_paste_other_words_makes_another_list(visitor):
    preview = visitor.preview_list(CARDS).path
    visitor.submit("#preview")
    visitor.get(preview)
    visitor.press("#start-again")
    visitor.submit("#word-box", words="vole\nnewt")
    visitor.submit("#preview")
    assert visitor.get("/lists").texts("#own-lists b") == ["vole, newt", "otter, heron"]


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

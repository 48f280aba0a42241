from io import BytesIO

import pytest
from sqlalchemy import select

from app.services.school import quotas
from app.storage.database import db
from app.storage.models import OwnList
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor
from tests.support.word_table import entries_in, type_in, words_in

CARDS = "otter - swims in rivers\nheron - a tall bird"


def test_a_copy_is_a_list_of_its_own(visitor):
    original = visitor.make_list(CARDS, title="River")
    assert visitor.submit("#copy-list").text("h1") == "Copy of River"
    assert len(visitor.submit("#delete-list").texts("#own-lists a")) == 1
    assert len(entries_in(visitor.get(original.path))) == 2


def test_default_titles_are_shown_but_never_stored(app, visitor):
    assert visitor.make_list(CARDS).text("h1") == "My words"
    assert visitor.submit("#copy-list").text("h1") == "Copy of My words"
    visitor.get("/lists")
    assert visitor.submit("#copy-builtin", list="en-animals").text("h1") == "Copy of Animals"
    assert visitor.submit("#edit-list").text("h1") == "Copy of Animals"
    with app.app_context():
        stored = db.session.scalars(select(OwnList.title).order_by(OwnList.id)).all()
    assert stored == ["", "copy\t", "copy\ten-animals"]
    assert visitor.submit("#edit-list", title="Zoo").text("h1") == "Zoo"


def test_a_built_in_list_can_be_copied_to_change(visitor):
    visitor.get("/lists?language=fr")
    assert len(entries_in(visitor.submit("#copy-builtin", list="fr-animals"))) >= 40


def test_an_export_imports_back_unchanged(visitor):
    awkward = [("=sum", '@home, "quoted"'), ("run (verb)", "-1"), ("élève", "pupil")]
    visitor.make_list(CARDS)
    words, clues = map(list, zip(*awkward, strict=True))
    page = visitor.submit("#edit-list", word=words, clue=clues, title='a/b "é"')
    export = visitor.client.get(f"{page.path}.csv")
    assert export.data.startswith("\ufeffHangman word,Clue\r\n'=sum,".encode())
    assert export.headers["Content-Disposition"].endswith("a%20b%20%20%C3%A9.csv")
    visitor.preview_list(file=(BytesIO(export.data), "export.csv"))
    assert entries_in(visitor.submit("#preview")) == awkward


def test_only_the_owner_can_read_change_or_play_a_list(app, visitor, stranger):
    path = visitor.make_list(CARDS).path
    stranger.play()
    for other in (stranger, Visitor(app)):
        pages = [other.get(path + end) for end in ("", ".csv", "/add")]
        pages += [other.post(path + end) for end in ("", "/add", "/sharing", "/copying", "/delete")]
        pages += [other.post(url, list=path[-16:]) for url in ("/games", "/lists/copies")]
        assert {page.status for page in pages} == {404}


def test_a_practice_link_plays_the_list_without_showing_it(visitor, stranger):
    visitor.make_list("bokonon - a prophet\nwampeter - a pivot", title="Cradle")
    link = visitor.submit("#sharing").one("#practice-link")["href"]
    pages = [stranger.get(link), stranger.submit("#practise")]
    assert not any(word in page.html for page in pages for word in ("bokonon", "wampeter"))
    first = stranger.win().text("#answer")
    stranger.next_word()
    assert {first, stranger.secret()} == {"bokonon", "wampeter"}
    assert stranger.get(f"/lists/{link[-16:]}.csv").status == 404
    assert stranger.post("/lists/copies", list=link[-16:]).status == 404


@pytest.mark.parametrize("action", ["#sharing", "#delete-list"])
def test_ending_a_link_lets_a_game_finish_but_deals_no_more(visitor, stranger, action):
    visitor.make_list(CARDS)
    link = visitor.submit("#sharing").one("#practice-link")["href"]
    stranger.get(link)
    stranger.submit("#practise")
    visitor.submit(action)
    assert stranger.win().outcome == "won"
    assert "no longer shared" in stranger.next_word().message
    page = stranger.get(link)
    assert (page.status, page.text("h1")) == (404, "This list is no longer shared")


def test_a_colleague_copies_a_list_once_until_its_link_is_stopped(visitor, stranger):
    path = visitor.make_list(CARDS, title="River").path
    link = visitor.submit("#copying").one("#copy-link")["href"]
    practice = visitor.submit("#sharing").one("#practice-link")["href"]
    assert stranger.get(link.replace(link[-16:], practice[-16:])).status == 404
    type_in(visitor.page, "otter", word="unsaved")
    visitor.press("#add-row")
    copies = set()
    for _ in range(2):
        assert stranger.get(link).rows("#entries")[0] == ["otter", "swims in rivers"]
        copies.add(stranger.submit("#take-copy").path)
    assert (stranger.page.text("h1"), words_in(stranger.page)) == ("River", ["otter", "heron"])
    assert len(copies - {path}) == 1
    visitor.submit("#copying")
    assert "no longer shared" in stranger.get(link).text("h1")
    assert stranger.post(link).status == 404
    assert visitor.submit("#copying").one("#copy-link")["href"] != link


def test_words_pasted_into_teach_are_kept_once(visitor):
    for words in ("otter\nvole", "vole\notter", "heron\nnewt"):
        visitor.get("/teach")
        assert visitor.submit("#new-room", words=words, check="in-doubt").text("#word-count") == (
            "2 words"
        )
    assert visitor.get("/lists").texts("#own-lists b") == ["heron, newt", "otter, vole"]


def test_the_list_kept_from_a_test_is_not_named_after_its_words(visitor):
    SchoolClass(visitor, "4B", "Sam").lesson("paced", words=["stoat", "newt"], for_marks="on")
    page = visitor.get("/teach")
    assert ("My words (2 words)" in page.html, "stoat" in page.html) == (True, False)


def test_a_room_opened_again_with_a_correction_keeps_one_list(visitor):
    preview = visitor.post("/rooms", words=CARDS, check="in-doubt").path
    visitor.submit("#preview")
    type_in(visitor.get(preview), "heron", word="egret")
    visitor.submit("#preview")
    assert visitor.get("/lists").texts("#own-lists b") == ["otter, egret"]


@pytest.mark.parametrize(("limit", "value"), [("MOST_LISTS", 0), ("MOST_WORDS", 4)])
def test_rooms_open_when_there_is_no_space_for_their_lists(visitor, monkeypatch, limit, value):
    monkeypatch.setattr(quotas, limit, value)
    for words in ("otter\nvole", "heron\nnewt"):
        assert visitor.post("/rooms", words=words).has("#room-code")
    assert "no space to keep its words" in visitor.page.text(".notice")


def test_clues_show_at_once_on_request_or_never(visitor):
    def board_with(clues):
        visitor.make_list("otter - swims in rivers\nheron - swims in rivers", clues=clues)
        return visitor.submit("#play-list")

    assert board_with("at-once").text("#clue") == "swims in rivers"
    assert "swims" not in board_with("on-request").html
    board = visitor.submit("#ask-for-clue")
    assert (board.text("#clue"), board.wrong) == ("swims in rivers", 0)
    assert "swims" not in board_with("never").html + visitor.post(f"{visitor.page.path}/clue").html


def test_wins_on_your_own_list_do_not_reach_top_winners(visitor):
    visitor.make_list(CARDS)
    visitor.submit("#play-list")
    visitor.win()
    assert visitor.post("/winners", name="Sam").rows("#winners") == []


def test_the_picker_shows_theme_language_size_and_level_and_plays_in_one_click(visitor):
    card = visitor.get("/play?language=de").text("[value=de-animals]")
    assert card == "Tiere German · 45 words Easy"
    board = visitor.submit("#pick-list", list="de-animals")
    assert (board.text("h1"), board.has("#clue"), "ß" in board.keys) == ("Tiere", True, True)

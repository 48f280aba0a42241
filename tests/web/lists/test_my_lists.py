from io import BytesIO

import pytest
from sqlalchemy import select

from app.storage.database import db
from app.storage.models import OwnList
from tests.support.visitor import Visitor

CARDS = "otter - swims in rivers\nheron - a tall bird"


def entries_in(page):
    values = [field["value"] for field in page.soup.select(".editor input")]
    return [pair for pair in zip(values[::2], values[1::2], strict=True) if any(pair)]


def test_rows_are_changed_removed_and_added_in_place(visitor):
    visitor.make_list(CARDS)
    page = visitor.submit("#edit-list", word=["", "egret", "vole"], clue=["", "white", ""])
    assert entries_in(page) == [("egret", "white"), ("vole", "")]


def test_a_bad_row_refuses_the_edit_and_keeps_the_typing(visitor):
    visitor.make_list(CARDS)
    page = visitor.submit("#edit-list", word=["", "a_b"], clue=["", "typed"])
    assert (page.status, entries_in(page)) == (422, [("a_b", "typed")])
    assert page.one("[aria-invalid]")["value"] == "a_b"
    assert len(entries_in(visitor.reload())) == 2


def test_an_edit_from_a_stale_tab_is_held_back_once(visitor):
    path = visitor.make_list(CARDS).path
    tab = visitor.in_another_tab()
    tab.get(path)
    visitor.submit("#edit-list", word=["vole"], clue=[""])
    assert "another tab" in tab.submit("#edit-list", word=["stoat"], clue=[""]).text(".error")
    assert entries_in(tab.submit("#edit-list")) == [("stoat", "")]


def test_a_long_list_is_edited_a_page_at_a_time(visitor):
    visitor.make_list("\n".join(f"word{number}" for number in range(150)))
    assert entries_in(visitor.submit("#edit-list", go_to="2"))[0] == ("word100", "")
    visitor.submit("#edit-list", word=["last"], clue=[""], go_to="1")
    assert len(entries_in(visitor.page)) == 100
    assert entries_in(visitor.submit("#edit-list", go_to="2")) == [("last", "")]


def test_more_words_come_in_through_the_same_preview(visitor):
    visitor.make_list(CARDS)
    visitor.follow("#add-words")
    assert visitor.submit("#word-box", words="vole, otter, stoat").has("#entries")
    page = visitor.submit("#preview")
    assert page.text(".notice") == "Added 2 words. The list already had 1."
    assert [word for word, _ in entries_in(page)] == ["otter", "heron", "vole", "stoat"]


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
    visitor.get("/lists")
    assert len(entries_in(visitor.submit("#copy-builtin", list="fr-animals"))) >= 40


def test_an_export_imports_back_unchanged(visitor):
    awkward = [("=sum", '@home, "quoted"'), ("run (verb)", "-1"), ("élève", "")]
    visitor.make_list(CARDS)
    words, clues = map(list, zip(*awkward, strict=True))
    page = visitor.submit("#edit-list", word=words, clue=clues, title='a/b "é"')
    export = visitor.client.get(page.one("#export")["href"])
    assert export.data.startswith("\ufeffHangman word,Clue\r\n'=sum,".encode())
    assert export.headers["Content-Disposition"].endswith("a%20b%20%20%C3%A9.csv")
    visitor.preview_list(file=(BytesIO(export.data), "export.csv"))
    assert entries_in(visitor.submit("#preview")) == awkward


def test_only_the_owner_can_read_change_or_play_a_list(app, visitor, stranger):
    path = visitor.make_list(CARDS).path
    stranger.play()
    for other in (stranger, Visitor(app)):
        pages = [other.get(path + end) for end in ("", ".csv", "/add")]
        pages += [other.post(path + end) for end in ("", "/add", "/sharing", "/delete")]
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
    assert stranger.get(link).status == 404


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
    card = visitor.get("/play").text("[value=de-animals]")
    assert card == "Tiere German · 45 words Easy"
    board = visitor.submit("#pick-list", list="de-animals")
    assert (board.text("h1"), board.has("#clue"), "ß" in board.keys) == ("Tiere", True, True)


def test_a_stale_page_of_a_long_list_is_never_saved_over_rows_that_moved(visitor):
    path = visitor.make_list("\n".join(f"word{number}" for number in range(150))).path
    tab = visitor.in_another_tab()
    tab.get(path)
    visitor.submit("#edit-list", word=[f"word{number}" for number in range(10, 100)], clue=[""])
    assert [tab.submit("#edit-list").status for _ in range(2)] == [422, 422]
    assert "140 words" in visitor.reload().text(".editor caption")

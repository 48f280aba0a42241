"""Finding a built-in list by its language, on Play, Teach and My lists."""

import pytest

from app.engine.languages import ALPHABETS
from app.web.lists.by_language import cover_of
from app.words.builtin import builtin_lists
from tests.support.visitor import Visitor


def ids_on(page):
    return [button["value"] for button in page.soup.select("button.list-card")]


def test_every_list_has_a_cover_and_is_under_its_own_language_only(visitor):
    assert [it.id for it in builtin_lists().values() if not cover_of(it)] == []
    for code in ALPHABETS:
        shown = ids_on(visitor.get(f"/play?language={code}"))
        assert sorted(shown) == sorted(it for it in builtin_lists() if it.startswith(f"{code}-"))


@pytest.mark.parametrize("query", ["", "?language=xx", "?language=../en"])
def test_with_no_known_language_the_readers_is_shown(visitor, query):
    assert {it[:3] for it in ids_on(visitor.get("/play" + query))} == {"en-"}


def test_a_picture_theme_is_played_with_its_picture(visitor):
    cover = visitor.get("/play?language=pl").one("[value=pl-pictures-food] img")["src"]
    assert visitor.client.get(cover).cache_control.max_age
    board = visitor.submit("#pick-list", list="pl-pictures-food")
    assert board.text("h1") == "Food in pictures"
    assert visitor.client.get(board.path + "/picture").mimetype == "image/svg+xml"


def test_a_teacher_picks_a_card_and_finds_it_chosen_on_the_form(visitor):
    assert not visitor.get("/teach").has("option[value=he-pictures-body]")
    visitor.get(visitor.page.one("#browse-lists")["href"] + "?language=he")
    form = visitor.submit("#pick-list", list="he-pictures-body")
    assert form.has("option[value=he-pictures-body][selected]")
    assert visitor.submit("#new-room").has("#room-code")


def test_my_lists_stays_unfolded_when_the_language_is_changed(visitor):
    assert visitor.get("/lists?language=la").has("details[open] #copy-builtin")
    copy = visitor.submit("#copy-builtin", list="la-pictures-animals")
    assert copy.text("h1") == "Copy of Animals in pictures"


def test_a_room_can_take_one_pattern_of_a_phonics_list(visitor):
    visitor.get("/teach?list=en-phonics-3")
    assert visitor.page.has("#groups [value=sh]")
    code = visitor.submit("#new-room", group="sh").text("#room-code")
    pupil = Visitor(visitor.app)
    pupil.post("/join", code=code, name="Kim")
    visitor.post(f"/rooms/{code}/start")
    visitor.post(f"/rooms/{code}/close")
    rows = visitor.client.get(f"/rooms/{code}/report.csv").text.splitlines()[1:]
    assert ["sh" in row.split(",")[1] for row in rows] == [True] * 8

"""A form that is sent twice makes one thing."""

import io
from functools import partial

import pytest
from sqlalchemy import func, select

from app.services import sent_forms
from app.storage.database import db
from app.storage.models import Challenge, GameRow, OwnList, Player, Room, SchoolClass, Seat
from tests.support import school_class
from tests.support.lesson import Lesson
from tests.support.together import all_at_once
from tests.support.visitor import Visitor


def count(app, table):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(table))


def send(visitor, page, form, **typed):
    visitor.page = page
    return visitor.submit(form, **typed)


def after_a_lesson(teacher):
    taught = school_class.SchoolClass(teacher, "4B", "Sam")
    lesson = taught.lesson("race", lives="1")
    pupil = taught.arrive(0, lesson)
    lesson.start()
    pupil.miss(1)
    lesson.do("close")
    return taught, lesson


def my_rooms(teacher):
    after_a_lesson(teacher)
    return teacher.get("/rooms")


# What each makes, its page, its form, and what is typed into it.
FIRST_FORMS = {
    "game": (GameRow, lambda it: it.get("/"), "#new-game", {}),
    "cheat": (GameRow, lambda it: it.get("/play"), "#play-cheat", {}),
    "daily": (GameRow, lambda it: it.get("/daily"), "#play-daily", {}),
    "go": (
        GameRow,
        lambda it: it.get(Visitor(it.app).set_challenge("otter")),
        "#accept-challenge",
        {},
    ),
    "challenge": (Challenge, lambda it: it.get("/challenges"), "#new-challenge", {"word": "vole"}),
    "room": (Room, lambda it: it.get("/teach"), "#new-room", {"words": "otter\nvole"}),
    "built-in copy": (OwnList, lambda it: it.get("/lists"), "#copy-builtin", {"list": "en-food"}),
}
FORMS = FIRST_FORMS | {
    "list": (OwnList, lambda it: it.preview_list("otter"), "#preview", {}),
    "copy": (OwnList, lambda it: it.make_list("otter"), "#copy-list", {}),
    "try a list": (GameRow, lambda it: it.make_list("otter"), "#play-list", {}),
    "class": (SchoolClass, lambda it: it.post("/classes/new", words="Name\nSam"), "#preview", {}),
    "checked room": (
        Room,
        lambda it: it.post("/rooms", words="vole", check="always"),
        "#preview",
        {},
    ),
    "again": (Room, my_rooms, "form[id^=again]", {}),
    "missed": (Room, lambda it: after_a_lesson(it)[1].host_page("/report"), "#missed-room", {}),
    "revision": (Room, lambda it: it.get(after_a_lesson(it)[0].url), "#revise", {}),
    "pupil's revision": (Room, lambda it: after_a_lesson(it)[0].pupil_page(0), "#revise", {}),
}


@pytest.mark.parametrize("name", FORMS)
def test_at_the_same_moment_and_again_afterwards(app, visitor, name):
    table, open_page, form, typed = FORMS[name]
    visitor.set_challenge("heron")
    page = open_page(visitor)
    before, tabs = count(app, table), [visitor.in_another_tab() for _ in range(3)]
    answers = all_at_once([lambda tab=tab: send(tab, page, form, **typed) for tab in tabs])
    answers.append(send(visitor, page, form, **typed))
    assert {(it.status, it.path) for it in answers} == {(200, answers[0].path)}
    assert count(app, table) == before + 1


@pytest.mark.parametrize("name", FIRST_FORMS)
def test_from_a_browser_with_no_cookie_yet(app, visitor, name):
    table, open_page, form, typed = FIRST_FORMS[name]
    page = open_page(visitor)
    before = count(app, table), count(app, Player)
    answers = all_at_once([lambda: send(Visitor(app), page, form, **typed)] * 3)
    answers.append(send(visitor, page, form, **typed))
    assert {(it.status, it.path) for it in answers} == {(200, answers[0].path)}
    assert (count(app, table), count(app, Player)) == (before[0] + 1, before[1] + 1)


def test_a_script_makes_one_each_time_and_so_does_a_page_drawn_again(app, visitor):
    for _ in range(2):
        visitor.post("/challenges", word="otter")
        visitor.set_challenge("otter")
    assert count(app, Challenge) == 4


def test_back_and_a_change_makes_a_new_one(app, visitor):
    page = visitor.get("/teach")
    for words in ("otter\nvole", "otter\nheron"):
        send(visitor, page, "#new-room", words=words)
    for content in (b"otter\nvole", b"otter\nheron", b"otter\nheron"):
        send(visitor, page, "#new-room", file=(io.BytesIO(content), "pond.txt"))
    assert count(app, Room) == 4


def test_a_refused_form_is_refused_again(visitor):
    page = visitor.get("/challenges")
    assert [send(visitor, page, "#new-challenge", word="1").status for _ in range(2)] == [422, 422]


def test_it_makes_a_new_one_after_a_deletion_or_a_while(visitor, clock):
    page = visitor.get("/lists")
    visitor.post(send(visitor, page, "#copy-builtin", list="en-food").path + "/delete")
    second = send(visitor, page, "#copy-builtin", list="en-food")
    assert second.status == 200
    clock.advance(minutes=10)
    assert send(visitor, page, "#copy-builtin", list="en-food").path != second.path


def test_a_repeat_opens_no_account_and_no_earlier_guests_things(app, visitor, stranger):
    page = visitor.get("/lists")
    made = send(visitor, page, "#copy-builtin", list="en-food")
    visitor.register("Ms Hill")
    visitor.post("/account/sign-out")
    assert send(visitor, page, "#copy-builtin", list="en-food").path != made.path
    assert visitor.get(made.path).status == 404

    page = visitor.get("/lists")
    made = send(visitor, page, "#copy-builtin", list="en-food")
    assert send(stranger, page, "#copy-builtin", list="en-food").path != made.path
    assert stranger.get(made.path).status == 404


def test_a_form_whose_server_stopped_can_be_sent_again_after_a_minute(visitor, clock, monkeypatch):
    monkeypatch.setattr(sent_forms, "LONGEST_WAIT_SECONDS", 0.5)
    monkeypatch.setattr(sent_forms, "remember", lambda *_: None)
    page = visitor.get("/")
    send(visitor, page, "#new-game")
    assert "still being made" in send(visitor, page, "#new-game").text("main")
    clock.advance(minutes=1)
    assert send(visitor, page, "#new-game").outcome == "playing"


@pytest.mark.parametrize("settings", [{}, {"generated_names": "on"}])
def test_a_first_join_that_is_sent_twice_takes_one_seat(app, visitor, settings):
    lesson = Lesson(app, "race", **settings)
    visitor.get("/join")
    tabs = [visitor.in_another_tab() for _ in range(2)]
    pages = all_at_once([partial(it.post, "/join", code=lesson.code, name="Sam") for it in tabs])
    assert len({page.text("#pupil-name") for page in pages}) == 1
    assert count(app, Seat) == 1

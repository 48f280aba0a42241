"""Homework for several classes at once, and homework that starts later."""

import pytest

from app.services.rooms.access import find_room
from app.services.rooms.open_tests import secrecy_check
from app.services.school import quotas
from tests.support.clock import in_days
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "4B", "Ann")


@pytest.fixture
def both(visitor, year4):
    return {"class": [it.url[-16:] for it in (year4, SchoolClass(visitor, "5C", "Cy"))]}


def ticked(page):
    return [it["value"] for it in page.soup.select("[name=class][checked]")]


def test_each_class_gets_a_room_with_the_same_draw_of_words(visitor, both):
    visitor.get("/teach")
    page = visitor.submit("#new-room", list="en-easy", count="3", deadline=in_days(2), **both)
    assert "2 classes" in page.text(".notice")
    links = [it["href"] for it in page.soup.select("#rooms .title")]
    tables = [Lesson.shown_on(visitor, visitor.get(link)).table() for link in links]
    assert [{row["pupil"] for row in table} for table in tables] == [{"Cy"}, {"Ann"}]
    first, second = ([row["word"] for row in table] for table in tables)
    assert (len(first), first) == (3, second)


def test_the_ticks_outlast_a_refusal_and_a_preview(visitor, both):
    visitor.get("/teach")
    page = visitor.submit("#new-room", words="otter", opens=in_days(1), **both)
    assert (page.text(".error"), ticked(page)) == (
        "Homework with a start needs a deadline too.",
        both["class"],
    )
    assert ticked(visitor.press("[value=always]", deadline=in_days(3))) == both["class"]
    assert visitor.submit("#preview").text("#rooms").count("Starts") == 2


def test_if_one_class_cannot_have_it_none_does(visitor, both, stranger, monkeypatch):
    theirs = SchoolClass(stranger, "6A", "Di").url[-16:]
    assert visitor.post("/rooms", words="ox", **{"class": [*both["class"], theirs]}).status == 404
    monkeypatch.setattr(quotas, "MOST_ROOMS", 1)
    assert "at most 1 room" in visitor.post("/rooms", words="ox", **both).text(".error")
    assert not visitor.get("/rooms").has("#rooms")


def test_nobody_gets_in_until_the_start_and_then_it_opens_by_itself(clock, app, year4, stranger):
    homework = year4.lesson("paced", words=["otter"], opens=in_days(1), deadline=in_days(3))
    assert homework.host_page().has("#starts")
    assert stranger.post("/join", code=year4.cards[0]).path == "/me"
    assert homework.code not in stranger.page.html
    for name in (year4.cards[0], "Visitor"):
        assert "This starts on" in homework.join(name).page.text(".error")
    clock.advance(days=1)
    assert Visitor(app).post("/join", code=year4.cards[0]).mask == "_____"


def test_homework_that_nobody_looked_at_still_closes(clock, year4):
    homework = year4.lesson("paced", opens=in_days(1), deadline=in_days(2))
    clock.advance(days=3)
    assert homework.host_page().one("#host")["data-phase"] == "closed"


def test_the_start_can_be_moved_or_brought_forward(clock, year4, visitor):
    homework = year4.lesson("paced", opens=in_days(1), deadline=in_days(5))
    homework.host_page("/private")
    assert "before the deadline" in visitor.submit("#set-deadline", opens=in_days(6)).text(".error")
    visitor.submit("#set-deadline", opens=in_days(3))
    clock.advance(days=2)
    assert year4.arrive(0, homework).page.status == 422
    homework.start()
    assert year4.arrive(0, homework).page.has("#game")
    assert not homework.host_page("/private").has("[name=opens]")


def test_a_start_is_on_the_teachers_clock(clock, year4):
    tomorrow = in_days(2)[:10]
    homework = year4.lesson("paced", opens=tomorrow, deadline=in_days(5), time_zone="Asia/Tokyo")
    with year4.teacher.app.app_context():
        assert f"{find_room(homework.code).opens_at:%H:%M}" == "15:00"


def test_a_tests_words_can_be_practised_until_it_starts(clock, app, year4):
    dates = {"opens": in_days(1), "deadline": in_days(2)}
    test = year4.lesson("paced", words=["otter"], for_marks="on", **dates)
    for is_secret in (False, True):
        with app.app_context():
            assert secrecy_check(find_room(test.code).owner_id)("en", "otter") == is_secret
        clock.advance(days=1)

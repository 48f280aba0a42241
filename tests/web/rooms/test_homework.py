from datetime import UTC, datetime

import pytest

from tests.support.lesson import WORDS, Lesson
from tests.support.school_class import SchoolClass

PARIS = {"deadline": "2027-03-26T18:00", "time_zone": "Europe/Paris"}


@pytest.fixture(autouse=True)
def the_monday_before_summer_time(clock):
    clock.set(datetime(2027, 3, 22, 9, tzinfo=UTC))


def test_homework_opens_at_once_and_closes_on_the_teachers_clock(app, clock):
    lesson = Lesson(app, "paced", "Sam", **PARIS)
    sam = lesson.pupils[0]
    assert sam.page.text(".deadline b") == "Friday 26 March, 18:00 (Paris time)"
    assert "only on this computer" in sam.page.text(".deadline")
    clock.set(datetime(2027, 3, 26, 16, 59, tzinfo=UTC))
    assert sam.miss(1).wrong == 1
    clock.advance(minutes=1)
    assert (sam.miss(1).wrong, sam.page.has("#summary")) == (1, True)


def test_on_a_private_address_a_link_says_that_it_works_only_on_this_network(app):
    lesson = Lesson(app, "paced", **PARIS)
    cookie = lesson.teacher.client.get_cookie("hangman").value
    for host, warns in [("192.168.1.5", True), ("hangman.school.example", False)]:
        lesson.teacher.client.set_cookie("hangman", cookie, domain=host)
        for tab in ("", "/private"):
            page = lesson.teacher.get(f"http://{host}{lesson.url}{tab}")
            assert ("only on this network, and only while" in page.html) is warns


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"deadline": "2027-03-21T10:00"}, "within the coming year"),
        ({"deadline": "Friday"}, "a date and a time"),
        ({"time_zone": "../etc/passwd"}, "not a time zone"),
        ({"mode": "race"}, "Homework is paced"),
    ],
)
def test_a_bad_deadline_is_refused(visitor, fields, cause):
    page = visitor.post("/rooms", words="otter", **PARIS | fields)
    assert cause in page.text(".error")


def test_a_new_deadline_opens_a_closed_room_again(app, clock):
    lesson = Lesson(app, "paced", "Sam", **PARIS)
    lesson.pupils[0].win()
    untouched = lesson.pupils[0].next_word().mask
    clock.advance(days=5)
    lesson.host_page("/private")
    lesson.teacher.submit("#set-deadline", deadline="2027-04-02T18:00")
    lesson.pupils[0].reload()
    assert lesson.pupils[0].next_word().mask == untouched


def test_extra_days_and_lives_are_one_pupils_alone(app, clock):
    lesson = Lesson(app, "paced", "Sam", "Kim", **PARIS)
    lesson.for_pupil("Sam", "extras", extra_lives=3, extra_days=3)
    lesson.catch_up()
    sam, kim = lesson.pupils
    assert [it.page.one("#game")["data-lives"] for it in lesson.pupils] == ["9", "6"]
    assert sam.page.text(".deadline b") == "Monday 29 March, 18:00 (Paris time)"
    assert "29 March" not in kim.page.html + lesson.host_page().html
    clock.advance(days=6)
    assert (sam.miss(1).wrong, kim.miss(1).wrong) == (1, 0)


def test_a_race_waits_for_a_pupil_with_extra_time(app, clock):
    lesson = Lesson(app, "race", "Sam", "Kim", timer=20)
    lesson.for_pupil("Sam", "extras", extra_seconds=20)
    sam, kim = lesson.start().pupils
    clock.advance(seconds=30)
    assert (kim.reload().outcome, kim.page.has("#answer")) == ("lost", False)
    assert sam.win().outcome == "won"
    assert kim.reload().text("#answer") == WORDS[0]


def test_one_pupils_extra_days_change_nothing_for_the_others(visitor, clock):
    year4 = SchoolClass(visitor, "4B", "Extra", "Cut off", "Abe")
    lesson = year4.lesson("paced", **PARIS)
    lesson.for_pupil("Extra", "extras", extra_days=3)
    cut_off = year4.arrive(1, lesson)
    cut_off.miss(1)
    clock.advance(days=5)
    assert "has finished" in year4.arrive(2, lesson).page.text(".error")
    assert lesson.table("marks")[2]["attendance"] == "absent"
    assert cut_off.reload().has("#summary")
    assert cut_off.in_another_tab().get("/solver").status == 200
    lesson.host_page("/marks")
    visitor.submit("#retry-2")
    assert cut_off.reload().outcome == "playing"


def test_a_word_that_will_be_dealt_again_is_not_shown_at_the_deadline(app, clock):
    sam = Lesson(app, "paced", "Sam", **PARIS).pupils[0]
    word = sam.secret()
    clock.advance(days=5)
    assert sam.reload().text("#summary") == "The deadline has passed. You solved 0 of 3."
    assert word not in sam.page.html

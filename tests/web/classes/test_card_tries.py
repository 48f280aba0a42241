"""Card codes that are tried in a loop."""

import pytest

from app.services.classes import card_tries
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor

WRONG = "CCCCCCCC"  # no code has three alike in a row


@pytest.fixture
def school_class(visitor, clock, monkeypatch):
    for name, most in [("WITHOUT_A_COOKIE", 12), ("ON_THE_SERVER", 25), ("IN_A_ROOM", 4)]:
        monkeypatch.setattr(card_tries, f"MOST_{name}", most)
    return SchoolClass(visitor, "4B", "Sam", "Ann")


def types(pupil, code, **fields):
    pupil.get("/join")
    return pupil.submit("#join", code=code, **fields)


def is_slowed(page):
    return page.status == 422 and "Too many wrong codes" in page.text(".error")


def use_up_the_servers_tries(app):
    assert not any(is_slowed(types(Visitor(app), WRONG)) for _ in range(25))


def test_a_browser_is_slowed_alone_and_for_a_minute(app, school_class, stranger, clock):
    assert [is_slowed(types(stranger, WRONG)) for _ in range(11)] == [False] * 10 + [True]
    assert is_slowed(types(stranger, school_class.cards[0]))
    assert types(Visitor(app), school_class.cards[1]).path == "/me"
    clock.advance(minutes=1)
    assert types(stranger, school_class.cards[0]).path == "/me"


def test_a_loop_with_no_cookie_is_slowed_and_the_class_is_not(app, school_class):
    answers = [is_slowed(Visitor(app).post("/join", code=WRONG)) for _ in range(30)]
    assert answers == [False] * 12 + [True] * 18
    assert is_slowed(Visitor(app).post("/join", code=school_class.cards[0]))
    assert types(Visitor(app), school_class.cards[0]).path == "/me"


def test_a_loop_that_takes_new_cookies_is_slowed_and_a_class_gets_in_by_its_room(app, school_class):
    lesson = school_class.lesson("race")
    use_up_the_servers_tries(app)
    page = types(Visitor(app), school_class.cards[0])
    assert is_slowed(page)
    assert "your room’s code" in page.text(".error")
    assert school_class.arrive(0, lesson).page.text("#pupil-name") == "Sam"
    assert lesson.join("Isabella").page.text("#pupil-name") == "Isabella"
    assert [is_slowed(lesson.join(WRONG).page) for _ in range(5)] == [False] * 4 + [True]


def test_a_room_of_ones_own_tells_nothing_of_other_classes_cards(app, school_class, stranger):
    own = SchoolClass(stranger, "Mine", "Eve").lesson("race")
    use_up_the_servers_tries(app)
    right, wrong = (own.join(code).page.text(".error") for code in (school_class.cards[0], WRONG))
    assert right == wrong


def test_right_cards_and_names_are_not_counted(school_class, stranger):
    lesson = school_class.lesson("race")
    for _ in range(11):
        assert lesson.join("Isabella", stranger).page.status == 200
    for _ in range(11):
        assert types(stranger, school_class.cards[0]).status == 200

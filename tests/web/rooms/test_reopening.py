"""Homework that ends, and then goes on after all."""

import pytest

from tests.support.clock import in_days
from tests.support.lesson import WORDS, Lesson

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def lesson(app):
    lesson = Lesson(app, "paced", "Sam", "Kim", shuffle="off", deadline=in_days(1))
    for pupil in lesson.pupils:
        pupil.guess("o", "z")
    return lesson


def carries_on(pupil):
    board = pupil.reload()
    assert (board.outcome, board.mask, board.wrong) == ("playing", "_o_o_o_", 1)
    return pupil.guess(WORDS[0]).outcome == "won" and pupil.next_word().mask == "________"


@pytest.mark.parametrize("how_it_ended", ["deadline", "another has longer", "closed early"])
def test_extra_days_after_the_end_let_that_pupil_alone_carry_on(lesson, clock, how_it_ended):
    sam, kim = lesson.pupils
    if how_it_ended == "another has longer":
        lesson.join("Ada")
        lesson.for_pupil("Ada", "extras", extra_days=9)
    if how_it_ended == "closed early":
        lesson.do("close")
    else:
        clock.advance(days=2)
    assert WORDS[0] not in sam.reload().html
    lesson.for_pupil("Sam", "extras", extra_days=3)
    assert carries_on(sam)
    assert kim.reload().has("#summary")
    results = lesson.results()
    assert (results["Sam", WORDS[0]], results["Kim", WORDS[0]]) == ("won", "unfinished")


def test_extra_days_that_have_also_passed_are_refused(lesson, clock):
    clock.advance(days=5)
    assert "those have passed too" in lesson.for_pupil("Sam", "extras", extra_days=2).text(".error")


def test_moving_a_passed_deadline_lets_everyone_finish_the_word_that_was_never_shown(lesson, clock):
    clock.advance(days=2)
    lesson.catch_up()
    for pupil in lesson.pupils:
        assert (WORDS[0] in pupil.page.html, pupil.page.has("#practise")) == (False, False)
    lesson.do("deadline", deadline=in_days(1))
    assert all(carries_on(pupil) for pupil in lesson.pupils)


def test_a_timed_word_does_not_run_out_before_its_pupil_is_back(app, clock):
    lesson = Lesson(app, "paced", "Sam", timer=30, deadline=in_days(1))
    lesson.do("close")
    lesson.do("deadline", deadline=in_days(3))
    clock.advance(days=1)
    assert lesson.pupils[0].reload().outcome == "playing"


def test_opening_it_again_needs_a_date(lesson):
    lesson.do("close")
    lesson.host_page("/private")
    page = lesson.teacher.submit("#set-deadline", deadline="")
    assert (page.status, "Choose the new deadline" in page.text(".error")) == (422, True)


def test_after_an_early_close_one_pupils_days_do_not_revive_anothers(lesson):
    sam, kim = lesson.pupils
    lesson.for_pupil("Kim", "extras", extra_days=2)
    lesson.do("close")
    lesson.for_pupil("Sam", "extras", extra_days=1)
    assert (carries_on(sam), kim.reload().has("#summary")) == (True, True)
    assert "has closed it" in lesson.join("Ada").page.text(".error")
    lesson.do("deadline", deadline=in_days(1))
    assert carries_on(kim)


def test_a_word_that_was_voided_meanwhile_does_not_come_back(lesson):
    lesson.do("close")
    lesson.do("words/0/void", void="on")
    lesson.do("deadline", deadline=in_days(1))
    assert lesson.pupils[0].next_word().mask == "________"


def test_an_old_pages_close_does_not_shut_homework_that_has_been_opened_again(lesson):
    old_page = lesson.host_page()
    lesson.do("close")
    lesson.do("deadline", deadline=in_days(1))
    lesson.teacher.page = old_page
    lesson.teacher.submit("#close")
    assert carries_on(lesson.pupils[0])


def test_saving_the_same_days_after_an_early_close_lets_that_pupil_carry_on(lesson):
    lesson.for_pupil("Sam", "extras", extra_days=2)
    lesson.do("close")
    lesson.for_pupil("Sam", "extras")
    assert carries_on(lesson.pupils[0])
    assert (lesson.host_page().has("#ended"), lesson.teacher.page.has("#room-code")) == (
        True,
        False,
    )
    assert lesson.states() == {"Sam": "Playing", "Kim": "Not finished"}


def test_a_word_that_may_be_carried_on_is_not_given_away_as_a_missed_one(lesson, clock):
    clock.advance(days=2)
    assert "no missed words" in lesson.do("missed").text(".notice")

"""A button that was drawn for one step does nothing at another."""

import pytest

from tests.support.lesson import Lesson


def press_later(visitor, page, form):
    visitor.page = page
    return visitor.submit(form)


def step_of(page):
    return page.one("#host-controls")["data-step"]


def test_next_word_does_nothing_once_the_timer_has_moved_on(app, clock):
    lesson = Lesson(app, "race", "Sam", timer=20).start()
    while_open = lesson.host_page()
    clock.advance(seconds=21)
    while_shown = lesson.host_page()
    assert step_of(press_later(lesson.teacher, while_open, "#next")) == "reveal 1"
    clock.advance(seconds=8.2)
    for page, form in ((while_shown, "#go"), (while_open, "#go"), (while_open, "#next")):
        assert step_of(press_later(lesson.teacher, page, form)) == "open 2"


@pytest.mark.parametrize("mode", ["race", "together", "paced"])
def test_start_twice_is_start_once(app, mode):
    lesson = Lesson(app, mode, "Sam")
    lobby = lesson.host_page()
    for _ in range(2):
        assert step_of(press_later(lesson.teacher, lobby, "#go")) == "open 1"


def test_a_pupils_next_word_is_for_the_board_that_it_was_on(app):
    sam = Lesson(app, "paced", "Sam").start().pupils[0]
    first_ending = sam.win()
    sam.next_word()
    sam.win()
    page = press_later(sam, first_ending, "#next-word")
    assert (page.outcome, page.text("#word-number")) == ("won", "2 of 3")

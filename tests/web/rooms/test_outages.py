"""Time in which the server could not be reached is left off a room's clock."""

import pytest

from tests.support.lesson import Lesson

RETRIED = {"X-Fragment": "1", "X-Cut-Off": "60"}


@pytest.fixture(params=["race", "paced"])
def lesson(request, app, clock):
    lesson = Lesson(app, request.param, "Sam", timer=20, shuffle="off").start()
    clock.advance(seconds=5)
    lesson.host_page()
    return lesson


def test_a_guess_that_waited_for_a_restart_counts(lesson, clock, start_app, app_settings):
    sam = lesson.pupils[0]
    clock.advance(minutes=1)
    back = sam.in_another_tab(start_app(app_settings))
    back.page = sam.page
    assert (back.guess("o").mask, back.page.text("#timer")) == ("_o_o_o_", "0:15")
    clock.advance(seconds=16)
    assert back.reload().outcome == "lost"


def test_a_pause_that_waited_for_the_network_is_in_time(lesson, clock):
    clock.advance(minutes=1)
    lesson.teacher.client.post(f"{lesson.url}/pause", headers=RETRIED)
    lesson.do("resume")
    assert (lesson.pupils[0].page.outcome, lesson.pupils[0].page.text("#timer")) == (
        "playing",
        "0:15",
    )


def test_one_pupils_bad_connection_stops_no_clock(lesson, clock):
    for _ in range(16):
        clock.advance(seconds=1)
        lesson.host_page()
    lesson.pupils[0].client.get(f"{lesson.url}/play", headers=RETRIED)
    assert lesson.pupils[0].reload().outcome == "lost"

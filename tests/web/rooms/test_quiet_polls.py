"""A poll is answered early only when the ordinary view would have had nothing to do."""

import pytest

from tests.support.clock import in_days
from tests.support.lesson import Lesson

pytestmark = pytest.mark.usefixtures("clock")


def poller(lesson):
    client, url = lesson.pupils[0].client, f"{lesson.url}/play"
    stamp = client.get(url, headers={"X-Fragment": "1"}).headers["X-Stamp"]
    return lambda: client.get(url, headers={"X-Fragment": "1", "X-Have": stamp}).status_code


def test_polls_alone_show_that_a_pupil_is_there(app, clock):
    lesson = Lesson(app, "race", "Sam")
    poll = poller(lesson)
    for _ in range(10):
        clock.advance(seconds=10)
        assert poll() == 204
    assert lesson.states() == {"Sam": "Ready"}


@pytest.mark.parametrize("mode", ["race", "paced"])
def test_a_poll_sets_off_a_timer_or_a_deadline(app, clock, mode):
    settings = {"timer": 70} if mode == "race" else {"deadline": in_days(1 / 720)}
    lesson = Lesson(app, mode, "Sam", **settings)
    lesson.do("start")
    poll, answers = poller(lesson), []
    while 200 not in answers and len(answers) <= 240:
        clock.advance(seconds=0.5)
        answers.append(poll())
    assert 120 <= len(answers) <= 240


def test_a_browser_that_has_lost_its_seat_hears_of_it_at_once(app):
    lesson = Lesson(app, "race", "Sam")
    poll = poller(lesson)
    lesson.join("Kim", lesson.pupils[0].in_another_tab())
    assert poll() == 200

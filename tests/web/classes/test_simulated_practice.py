"""The schedule over twelve weeks, with the simulated learners of benchmarks/practice.py."""

from statistics import median

import pytest

from benchmarks.practice import HALF_LIVES, WEEK_OFF, Learner, simulate


@pytest.fixture(scope="module", params=["weak", "strong"])
def term(request):
    return simulate(Learner(HALF_LIVES[request.param], seed=1), range(WEEK_OFF, WEEK_OFF + 1))


def test_a_missed_word_comes_back_the_next_time(term):
    assert set(term.sessions_until_misses_return()) == {1}


def test_mastered_words_thin_out(term):
    learning, mastered = (median(term.days_between_goes(mastered=it)) for it in (False, True))
    assert mastered > 5 * learning


def test_a_week_off_lengthens_no_day_and_its_backlog_is_worked_off(term):
    backlogs = list(term.backlogs.values())
    assert term.longest_day == 10
    assert min(backlogs[-5:]) < 10 < max(backlogs)

"""Whatever a teacher and her pupils do, in any order, the room stays right.

MORE_LESSONS=100 adds that many lessons with settings chosen by chance; 100-200 adds the next ones.
A failure prints a call to `replay`, with as few steps as will still fail.
"""

import os
import random
from datetime import UTC, datetime

import pytest

from app.storage.database import db
from tests.web.rooms.any_lesson.chance import next_step
from tests.web.rooms.any_lesson.plans import LESSONS, Plan, any_plan
from tests.web.rooms.any_lesson.run import ACTIONS, STALE, WAIT, Run, Step, wait

MORE_SEEDS = range(*map(int, os.environ.get("MORE_LESSONS", "0").split("-")))
FEWEST_STEPS, MOST_STEPS, STEPS_IN_MORE = 20, 45, 100
_MOST_LESSONS, _MOST_REPLAYS = 8, 60


@pytest.fixture
def begin(app, clock, monkeypatch):
    """Starts a plan afresh. Ids are seeded, because each pupil's order of words comes from one."""

    def begin(plan):
        dice = random.Random(0)
        monkeypatch.setattr("secrets.token_hex", lambda size: dice.randbytes(size).hex())
        clock.set(datetime(2025, 3, 3, 9, tzinfo=UTC))
        with app.app_context():
            for table in reversed(db.metadata.sorted_tables):
                db.session.execute(table.delete())
            db.session.commit()
        return Run(app, clock, plan)

    return begin


def replay(begin, plan, steps):
    run = begin(plan)
    for step in steps:
        run.take(step)
    return run


def play(begin, plan, seed, favoured, is_enough):
    run, dice = begin(plan), random.Random(seed)
    try:
        while not is_enough(run):
            run.take(next_step(run, dice, favoured(run)))
    except Exception as fault:
        steps = "".join(f"    {step},\n" for step in _shortened(begin, plan, run.steps, fault))
        fault.add_note(f"replay(begin, {plan}, [\n{steps}])")
        raise
    return run


def _shortened(begin, plan, steps, fault):
    """Drops halves of the list, then quarters and so on, while the same rule is still broken."""
    size, replays = len(steps) // 2, 0
    while size:
        for end in range(len(steps) - 1, 0, -size):
            fewer = steps[: max(0, end - size)] + steps[end:]
            if replays < _MOST_REPLAYS and _rule_broken(begin, plan, fewer) == _rule_of(fault):
                steps = fewer
            replays += 1
        size //= 2
    return steps


def _rule_broken(begin, plan, steps):
    try:
        replay(begin, plan, steps)
    except Exception as fault:
        return _rule_of(fault)


def _rule_of(fault):
    return getattr(fault, "rule", type(fault))


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.long
def test_a_lesson_stays_right(begin, name):
    """A lesson may end before it has reached all that it should, and then another begins."""
    plan, names = LESSONS[name]
    to_reach = set(names.split())

    def unreached(run):
        return to_reach - run.reached

    def is_enough(run):
        return len(run.steps) >= (MOST_STEPS if unreached(run) else FEWEST_STEPS)

    for number in range(_MOST_LESSONS):
        if to_reach:
            to_reach = unreached(play(begin, plan, f"{name} {number}", unreached, is_enough))
    assert to_reach == set()


def test_the_lessons_reach_every_action():
    to_reach = {name for _, names in LESSONS.values() for name in names.split()}
    assert to_reach == {*ACTIONS, WAIT, STALE}


def test_steps_can_be_replayed_as_they_are_printed(begin):
    plan = Plan(has_class=False, rooms=[{"mode": "race", "timer": 30}])
    steps = [Step("JoinByName", "phone", 0, "", "Dev"), Step("Start", "teacher", 0), wait(33)]
    assert eval(repr(steps)) == steps
    run = replay(begin, plan, steps)
    assert run.school.pupils(0, "phone").board("status") == "lost"


if MORE_SEEDS:

    @pytest.mark.parametrize("seed", MORE_SEEDS)
    def test_more_lessons_stay_right(begin, seed):
        dice = random.Random(seed)
        plan, favoured = any_plan(dice), dice.sample(list(ACTIONS), 10)
        play(begin, plan, seed, lambda run: favoured, lambda run: len(run.steps) >= STEPS_IN_MORE)

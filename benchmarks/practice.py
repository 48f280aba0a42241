"""Twelve weeks of daily practice, by simulated learners: python -m benchmarks.practice

The planner and the spacing are the product's own. The learners are made up: they forget by a simple
rule that is not FSRS's. So this shows how the schedule behaves, and nothing of what children learn.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

from app.engine.task import Task
from app.services.classes.practice import plan
from app.services.classes.practice.memory import Memory, Result, Review, memory_after
from app.terminal.tables import table

WEEKS, WORDS_A_WEEK, SCHOOL_DAYS = 12, 10, 5
WEEK_OFF = 6  # counting from 0
LEARNERS = 50
# After a first meeting, in how many days a usual word is as likely forgotten as not.
HALF_LIVES = {"weak": 2.0, "middling": 6.0, "strong": 20.0}

_FIRST_MONDAY = date(2026, 9, 7)
_AFTER_A_SUCCESS, _AFTER_A_MISS = 2.5, 1.2  # the half-life grows by this: a miss is copied out
# With help, a forgotten word may still be got.
_HELP = {Task.GUESS: 0.8, Task.GUESS_THEN_SPELL: 0.6, Task.SPELL: 0.0}
_RESULT_OF_A_SUCCESS = {
    Task.GUESS: Result.GUESSED,
    Task.GUESS_THEN_SPELL: Result.SPELLED_AFTER_LOOKING,
    Task.SPELL: Result.SPELLED_UNAIDED,
}


class Go(NamedTuple):
    day: date
    session: int  # how many days they had practised before
    after: Memory


@dataclass
class Term:
    goes: dict[str, list[Go]] = field(default_factory=lambda: defaultdict(list))
    backlogs: dict[date, int] = field(default_factory=dict)  # due words that a day left undone
    longest_day: int = 0

    def sessions_until_misses_return(self) -> list[int]:
        return [then.session - go.session for go, then in self._pairs() if go.after.is_missed]

    def days_between_goes(self, *, mastered: bool) -> list[int]:
        """Up to when each was next due, as many mastered words are not due within the term."""
        goes = (go for goes in self.goes.values() for go in goes)
        return [(go.after.due_on - go.day).days for go in goes if go.after.is_firm == mastered]

    @property
    def mastered(self) -> int:
        return sum(goes[-1].after.is_firm for goes in self.goes.values())

    def _pairs(self) -> list[tuple[Go, Go]]:
        return [pair for goes in self.goes.values() for pair in pairwise(goes)]


class Learner:
    def __init__(self, half_life: float, seed: int) -> None:
        self._dice = dice = Random(seed)
        self._half_lives: dict[str, float] = defaultdict(
            lambda: half_life * dice.lognormvariate(0, 0.7)
        )
        self._last_met: dict[str, date] = {}

    def try_word(self, word: str, task: Task, today: date) -> Result:
        last_met, self._last_met[word] = self._last_met.get(word), today
        recall = 0.5 ** ((today - last_met).days / self._half_lives[word]) if last_met else 0
        is_right = self._dice.random() < recall + (1 - recall) * _HELP[task]
        if last_met:
            self._half_lives[word] *= _AFTER_A_SUCCESS if is_right else _AFTER_A_MISS
        return _RESULT_OF_A_SUCCESS[task] if is_right else Result.MISSED


def simulate(learner: Learner, weeks_off: range = range(0), weeks: int = WEEKS) -> Term:
    """The class gets new words every week, whether or not this learner is there."""
    term, listed = Term(), list[str]()
    reviews: dict[str, list[Review]] = defaultdict(list)
    memories: dict[str, Memory] = {}
    for week in range(weeks):
        listed = [f"{week}.{number}" for number in range(WORDS_A_WEEK)] + listed
        for weekday in range(0 if week in weeks_off else SCHOOL_DAYS):
            today = _FIRST_MONDAY + timedelta(weeks=week, days=weekday)
            done = set[str]()
            history = plan.History(memories, set(memories), done)
            # As in the product, the day is planned afresh after each word.
            while left := plan.words_left(listed, [], history, today, lambda _: False):
                word = left[0]
                task = memories[word].task if word in memories else Task.GUESS
                reviews[word].append(Review(today, learner.try_word(word, task, today)))
                memories[word] = memory_after(reviews[word])
                term.goes[word].append(Go(today, len(term.backlogs), memories[word]))
                done.add(word)
            term.backlogs[today] = len(plan.due_words(listed, history, today))
            term.longest_day = max(term.longest_day, len(done))
    return term


def _row(name: str, weeks_off: range) -> list[str]:
    terms = [simulate(Learner(HALF_LIVES[name], seed), weeks_off) for seed in range(LEARNERS)]
    returns = [it for term in terms for it in term.sessions_until_misses_return()]
    gaps = [
        median(it for term in terms for it in term.days_between_goes(mastered=mastered))
        for mastered in (False, True)
    ]
    return [
        name,
        "yes" if weeks_off else "no",
        f"{mean(len(term.goes) for term in terms):.0f}",
        f"{mean(term.mastered for term in terms):.0f}",
        f"{returns.count(1) / len(returns):.0%}",
        *(f"{gap:.0f}" for gap in gaps),
        str(max(term.longest_day for term in terms)),
        str(max(max(term.backlogs.values()) for term in terms)),
        f"{mean(list(term.backlogs.values())[-1] for term in terms):.1f}",
    ]


def main() -> None:
    print(f"A simulation: {LEARNERS} made-up learners a row, {WEEKS} weeks of five days.\n")
    headings = ["learner", "week off", "met", "mastered", "misses back next time"]
    headings += ["gap: learning", "gap: mastered", "longest day", "worst backlog", "last backlog"]
    absences = (range(0), range(WEEK_OFF, WEEK_OFF + 1))
    print(table(headings, [_row(name, off) for name in HALF_LIVES for off in absences]))


if __name__ == "__main__":
    main()

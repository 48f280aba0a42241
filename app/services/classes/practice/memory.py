"""What a pupil remembers of one word: when to ask it next, and with how much help.

FSRS sets the spacing. It is told of one review a day, since a second go on the same day says
little about next week.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from app.engine.task import Task

# A word is firm once FSRS expects it to be spelled right nine times in ten after this long.
FIRM_AFTER_DAYS = 21

# With no steps and no fuzz, every interval is whole days, and the same each time it is worked out.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_LADDER = (Task.GUESS, Task.GUESS_THEN_SPELL, Task.SPELL)
_TOP = len(_LADDER) - 1


class Result(IntEnum):
    """How a word went. Each but the first shows more than the one before."""

    MISSED = 0
    GUESSED = 1
    SPELLED_AFTER_LOOKING = 2
    SPELLED_UNAIDED = 3


class Review(NamedTuple):
    day: date
    result: Result


class Memory(NamedTuple):
    task: Task  # what to ask next
    due_on: date
    is_missed: bool  # on the last day that it was met
    is_known: bool  # spelled with no more help than the top of the ladder gives
    is_firm: bool


def memory_after(reviews: Iterable[Review]) -> Memory:
    """Of one word, from at least one go at it. A miss spoils its day; otherwise the best counts."""
    by_day: dict[date, Result] = {}
    for day, result in sorted(reviews):
        if by_day.get(day) is not Result.MISSED:
            by_day[day] = result
    return _replay(tuple(by_day.items()))


@lru_cache(maxsize=8192)
def _replay(days: tuple[tuple[date, Result], ...]) -> Memory:
    """Cached because every word of a pupil's is asked about again for each board."""
    card, rung, rating = Card(card_id=0), 0, Rating.Again  # without an id, making a card sleeps
    for day, result in days:
        rating = _rating_for(result, rung)
        card, _ = _SCHEDULER.review_card(card, rating, datetime.combine(day, time(), UTC))
        rung = _rung_after(result, rung)
    is_missed, is_known = rating is Rating.Again, rating is Rating.Good
    return Memory(
        task=_LADDER[rung],
        due_on=days[-1][0] + timedelta(days=1) if is_missed else card.due.date(),
        is_missed=is_missed,
        is_known=is_known,
        is_firm=is_known and (card.stability or 0) >= FIRM_AFTER_DAYS,
    )


def _rating_for(result: Result, rung: int) -> Rating:
    """A word with no sound, picture or clue is guessed first even at the top, so that counts."""
    if result is Result.MISSED:
        return Rating.Again
    is_best_possible = result is Result.SPELLED_AFTER_LOOKING and rung == _TOP
    return Rating.Good if result is Result.SPELLED_UNAIDED or is_best_possible else Rating.Hard


def _rung_after(result: Result, rung: int) -> int:
    if result is Result.MISSED:
        return max(rung - 1, 0)
    return max(rung, 1) if result is Result.GUESSED else _TOP

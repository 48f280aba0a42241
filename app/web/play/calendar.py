"""The last few weeks of the word of the day, laid out as the reader's calendar is."""

from datetime import date, timedelta
from typing import NamedTuple

from app.engine.game import Status
from app.services.play.daily_streak import DailyRecord
from app.web.translation import first_weekday, weekday

_WEEKS = 4
_WEEK = 7


class Day(NamedTuple):
    date: date
    status: Status | None  # None if its word was not played


class Calendar(NamedTuple):
    today: Day
    streak: int
    weekdays: list[tuple[str, str]]  # each one's initial, and its name
    weeks: list[list[Day]]


def calendar_of(record: DailyRecord) -> Calendar:
    into_week = (record.today.weekday() - first_weekday()) % _WEEK
    first = record.today - timedelta(days=into_week, weeks=_WEEKS - 1)
    dates = [first + timedelta(days=number) for number in range(_WEEKS * _WEEK)]
    days = [Day(it, record.games.get(it)) for it in dates]
    return Calendar(
        Day(record.today, record.todays_word),
        record.streak,
        [(weekday(it, "ccccc"), weekday(it, "cccc")) for it in dates[:_WEEK]],
        [days[start : start + _WEEK] for start in range(0, len(days), _WEEK)],
    )

"""Days in a row on which the word of the day was played. Solving it is not required."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from app.engine.game import Status
from app.storage import history

_A_DAY = timedelta(days=1)


class DailyRecord(NamedTuple):
    today: date
    games: Mapping[date, Status]

    @property
    def streak(self) -> int:
        """It stands until midnight, whether or not today's word has been played."""
        return _run_to(self.today, self.games) or _run_to(self.today - _A_DAY, self.games)


def daily_record(player_id: int | None, today: date) -> DailyRecord:
    games = history.daily_games(player_id) if player_id else {}
    # Their own midnight may have come before the one that we know of.
    return DailyRecord(max([today, *games]), games)


def longest_streak(games: Mapping[date, Status]) -> int:
    last_days = (day for day in games if not _is_played(day + _A_DAY, games))
    return max((_run_to(day, games) for day in last_days), default=0)


def _run_to(last: date, games: Mapping[date, Status]) -> int:
    return next(days for days in count() if not _is_played(last - days * _A_DAY, games))


def _is_played(day: date, games: Mapping[date, Status]) -> bool:
    return games.get(day) in {Status.WON, Status.LOST}

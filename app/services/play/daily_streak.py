"""Days in a row on which the word of the day was played, in any language, solved or not."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from app.engine.game import Status
from app.storage import history

_A_DAY = timedelta(days=1)
_WORST_FIRST = (Status.PLAYING, Status.LOST, Status.WON)


class DailyRecord(NamedTuple):
    today: date
    games: Mapping[date, Status]
    todays_word: Status | None  # in the language that was asked about

    @property
    def streak(self) -> int:
        """It stands until midnight, whether or not today's word has been played."""
        return _run_to(self.today, self.games) or _run_to(self.today - _A_DAY, self.games)


def daily_record(player_id: int | None, today: date, language: str) -> DailyRecord:
    played = history.daily_games(player_id) if player_id else {}
    games = _best_of_each_day(played)
    # Their own midnight may have come before the one that we know of.
    today = max([today, *games])
    return DailyRecord(today, games, played.get((today, language)))


def longest_streak(played: Mapping[tuple[date, str], Status]) -> int:
    games = _best_of_each_day(played)
    last_days = (day for day in games if not _is_played(day + _A_DAY, games))
    return max((_run_to(day, games) for day in last_days), default=0)


def _best_of_each_day(played: Mapping[tuple[date, str], Status]) -> dict[date, Status]:
    best_last = sorted(played.items(), key=lambda it: _WORST_FIRST.index(it[1]))
    return {day: status for (day, _), status in best_last}


def _run_to(last: date, games: Mapping[date, Status]) -> int:
    return next(days for days in count() if not _is_played(last - days * _A_DAY, games))


def _is_played(day: date, games: Mapping[date, Status]) -> bool:
    return games.get(day) in {Status.WON, Status.LOST}

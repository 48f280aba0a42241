"""What a player has done in their games alone. Progress and prizes are worked out from it."""

from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from app.engine.game import Status
from app.storage.database import db
from app.storage.games import games

_END_OF_TIME = datetime.max  # noqa: DTZ901 (stored times name no zone)

_OWN = select().where(games.c.player_id == bindparam("player_id"))
_IS_WON = games.c.status == Status.WON.value
_IS_IN_THE_LIST = games.c.list_id == bindparam("list_id")

_IN_LISTS = _OWN.where(games.c.list_id.in_(bindparam("list_ids", expanding=True)))
_GAMES_BY_LIST = _IN_LISTS.add_columns(games.c.list_id, func.count()).group_by(games.c.list_id)
_WORDS_WON = _IN_LISTS.add_columns(games.c.list_id, games.c.word).where(_IS_WON)
_WORDS_PLAYED = _OWN.add_columns(games.c.word).where(_IS_IN_THE_LIST).order_by(games.c.id)

_MOVED = _OWN.where(games.c.moved_at < bindparam("before"))
_RESULTS = (
    _MOVED.add_columns(games.c.list_id, games.c.word, _IS_WON)
    .where(games.c.list_id.is_not(None))
    .order_by(games.c.moved_at)
)
_RESULTS_IN_LIST = _RESULTS.where(_IS_IN_THE_LIST)
_DAILY_GAMES = _MOVED.add_columns(games.c.day, games.c.language, games.c.status).where(
    games.c.day.is_not(None)
)


class Result(NamedTuple):
    list_id: str
    word: str
    is_won: bool


def games_by_list(player_id: int, list_ids: Collection[str]) -> dict[str, int]:
    values = {"player_id": player_id, "list_ids": list(list_ids)}
    return dict(db.session.connection().execute(_GAMES_BY_LIST, values).all())


def words_won(player_id: int, list_ids: Collection[str]) -> dict[str, set[str]]:
    """By the lists' ids."""
    won: dict[str, set[str]] = {list_id: set() for list_id in list_ids}
    values = {"player_id": player_id, "list_ids": list(list_ids)}
    for list_id, word in db.session.connection().execute(_WORDS_WON, values):
        won[list_id].add(word)
    return won


def words_played(player_id: int, list_id: str) -> list[str]:
    """Oldest first."""
    values = {"player_id": player_id, "list_id": list_id}
    return list(db.session.connection().scalars(_WORDS_PLAYED, values))


def results(
    player_id: int, before: datetime = _END_OF_TIME, list_id: str | None = None
) -> list[Result]:
    """Of games from one list or from any, in the order of their last moves."""
    values = {"player_id": player_id, "before": before, "list_id": list_id}
    rows = db.session.connection().execute(_RESULTS_IN_LIST if list_id else _RESULTS, values)
    return [Result(*row) for row in rows.all()]


def daily_games(player_id: int, before: datetime = _END_OF_TIME) -> dict[tuple[date, str], Status]:
    """How each word of the day stands that the player has moved in, by day and language."""
    rows = db.session.connection().execute(_DAILY_GAMES, {"player_id": player_id, "before": before})
    return {(day, language): Status(status) for day, language, status in rows}

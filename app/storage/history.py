"""What a player has done in their games alone. Progress and prizes are worked out from it."""

from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from app.engine.game import Status
from app.storage.database import db
from app.storage.models import GameRow

_WON = GameRow.status == Status.WON.value


class Result(NamedTuple):
    list_id: str
    word: str
    is_won: bool


def games_by_list(player_id: int, list_ids: Collection[str]) -> dict[str, int]:
    counts = select(GameRow.list_id, func.count()).filter_by(player_id=player_id)
    counts = counts.where(GameRow.list_id.in_(list_ids)).group_by(GameRow.list_id)
    return {list_id: count for list_id, count in db.session.execute(counts) if list_id}


def words_won(player_id: int, list_ids: Collection[str]) -> set[tuple[str | None, str]]:
    """Pairs of a list's id and a word."""
    won = select(GameRow.list_id, GameRow.word).filter_by(player_id=player_id)
    rows = db.session.execute(won.where(_WON, GameRow.list_id.in_(list_ids)))
    return {(list_id, word) for list_id, word in rows}


def results(
    player_id: int, before: datetime | None = None, list_id: str | None = None
) -> list[Result]:
    """Of games from one list or from any, in the order of their last moves."""
    found = select(GameRow.list_id, GameRow.word, _WON).filter_by(player_id=player_id)
    found = found.where(GameRow.list_id == list_id if list_id else GameRow.list_id.is_not(None))
    rows = db.session.execute(found.where(_moved(before)).order_by(GameRow.moved_at))
    return [Result(source, word, is_won) for source, word, is_won in rows if source]


def daily_games(player_id: int, before: datetime | None = None) -> dict[tuple[date, str], Status]:
    """How each word of the day stands that the player has moved in, by day and language."""
    found = select(GameRow.day, GameRow.language, GameRow.status).filter_by(player_id=player_id)
    rows = db.session.execute(found.where(GameRow.day.is_not(None), _moved(before)))
    return {(day, language): Status(status) for day, language, status in rows if day}


def _moved(before: datetime | None) -> ColumnElement[bool]:
    return GameRow.moved_at < before if before else GameRow.moved_at.is_not(None)

"""Sums over a player's games."""

from dataclasses import dataclass

from sqlalchemy import and_, bindparam, func, or_, select, update

from app.engine.game import Status
from app.storage.database import db
from app.storage.games import games
from app.storage.models import Player

_WON = games.c.status == Status.WON.value
_TOUCHED = games.c.move_count > 0
_WRONG_GUESSES = func.coalesce(func.sum(games.c.wrong_count), 0)

_FROM_A_LIST = and_(games.c.player_id == bindparam("player_id"), games.c.list_id.is_not(None))
_NEWEST_ID = select(func.max(games.c.id)).where(_FROM_A_LIST).correlate(None).scalar_subquery()
# A game that was begun and then left for a newer one breaks a streak, just as a loss does.
_WALKED_AWAY = and_(~_WON, _TOUCHED, games.c.id < _NEWEST_ID)
_LAST_BREAK_ID = (
    select(func.coalesce(func.max(games.c.id), 0))
    .where(_FROM_A_LIST, or_(games.c.status == Status.LOST.value, _WALKED_AWAY))
    .correlate(None)
    .scalar_subquery()
)
_TOTALS = select(
    func.count(),
    func.count().filter(games.c.id <= bindparam("game_id")),
    func.count().filter(_WON),
    func.count().filter(_WON, games.c.id > _LAST_BREAK_ID),
    _WRONG_GUESSES,
).where(_FROM_A_LIST)


@dataclass(frozen=True)
class Totals:
    started: int
    started_by_this_game: int
    won: int
    streak: int
    wrong_guesses: int


def list_game_totals(player_id: int, game_id: int) -> Totals:
    ids = {"player_id": player_id, "game_id": game_id}
    return Totals(*db.session.connection().execute(_TOTALS, ids).one())


def recount_ranked_games(player_id: int) -> None:
    """Counted afresh rather than added to, so the totals cannot drift from the games."""
    won, played, wrong = db.session.execute(
        select(func.count().filter(_WON), func.count(), _WRONG_GUESSES).where(
            games.c.player_id == player_id, games.c.is_ranked, _TOUCHED
        )
    ).one()
    db.session.execute(
        update(Player)
        .filter_by(id=player_id)
        .values(ranked_won=won, ranked_played=played, ranked_wrong=wrong)
    )

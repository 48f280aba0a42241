"""Sums over a player's games."""

from dataclasses import dataclass

from sqlalchemy import and_, bindparam, case, func, or_, select, update

from app.engine.game import Status
from app.storage.database import db
from app.storage.games import games
from app.storage.models import GameRow, Player

_WON = games.c.status == Status.WON.value
_LOST = games.c.status == Status.LOST.value
_TOUCHED = games.c.move_count > 0
# A loss costs every life, or giving up at once would look like a perfect game.
_LIVES_SPENT = case((_LOST, games.c.lives), else_=GameRow.lives_spent.expression)
_TOTAL_SPENT = func.coalesce(func.sum(_LIVES_SPENT), 0)

_FROM_A_LIST = and_(games.c.player_id == bindparam("player_id"), games.c.list_id.is_not(None))
_IS_THIS_GAME = games.c.id == bindparam("game_id")
_LATEST_ACTIVITY = (
    select(func.max(func.coalesce(games.c.moved_at, games.c.started_at)))
    .where(_FROM_A_LIST)
    .correlate(None)
    .scalar_subquery()
)
# A game that was begun and then left for another breaks a streak, just as a loss does.
_WALKED_AWAY = and_(~_WON, games.c.moved_at < _LATEST_ACTIVITY)
_LAST_BREAK = (
    select(func.max(games.c.moved_at))
    .where(_FROM_A_LIST, or_(_LOST, _WALKED_AWAY))
    .correlate(None)
    .scalar_subquery()
)
# With no break the comparison is null, and every win counts.
_SINCE_LAST_BREAK = (games.c.moved_at > _LAST_BREAK).is_not(False)
_TOTALS = select(
    func.count().filter(games.c.id <= bindparam("game_id")),
    func.count().filter(_WON),
    func.count().filter(_WON, _SINCE_LAST_BREAK),
    func.count().filter(_TOUCHED, ~_IS_THIS_GAME),
    func.coalesce(func.sum(_LIVES_SPENT).filter(~_IS_THIS_GAME), 0),
    _TOTAL_SPENT,
).where(_FROM_A_LIST)

_RANKED = select().where(
    games.c.player_id == bindparam("player_id"),
    games.c.is_ranked,
    games.c.hint_count == 0,
    _TOUCHED,
)
_RECOUNT = (
    update(Player)
    .filter_by(id=bindparam("player_id"))
    .values(
        ranked_won=_RANKED.add_columns(func.count().filter(_WON)).scalar_subquery(),
        ranked_played=_RANKED.add_columns(func.count()).scalar_subquery(),
        ranked_wrong=_RANKED.add_columns(_TOTAL_SPENT).scalar_subquery(),
    )
)


@dataclass(frozen=True)
class Totals:
    word_number: int
    won: int
    streak: int
    other_games: int
    spent_in_other_games: int
    spent_in_all_games: int


def list_game_totals(player_id: int | None, game_id: int) -> Totals:
    ids = {"player_id": player_id, "game_id": game_id}
    return Totals(*db.session.connection().execute(_TOTALS, ids).one())


def recount_ranked_games(player_id: int) -> None:
    """Counted afresh rather than added to, so the totals cannot drift from the games."""
    db.session.connection().execute(_RECOUNT, {"player_id": player_id})

"""Sums over a player's games."""

from sqlalchemy import and_, bindparam, case, func, or_, select

from app.engine.game import Status
from app.storage.database import db
from app.storage.games import StoredGame, games
from app.storage.models.players import Totals
from app.storage.players import SET_ON_PLAYER

_WON = games.c.status == Status.WON.value
_LOST = games.c.status == Status.LOST.value
_TOUCHED = games.c.move_count > 0
# `Game.wrong_for_score`, from the verdict that is stored with each game.
_WRONG = case((_LOST, games.c.lives - games.c.hint_count), else_=games.c.wrong_count)
_TOTAL_WRONG = func.coalesce(func.sum(_WRONG), 0)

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
    func.coalesce(func.sum(_WRONG).filter(~_IS_THIS_GAME), 0),
).where(_FROM_A_LIST)

_RANKED = select().where(
    games.c.player_id == bindparam("player_id"),
    games.c.is_ranked,
    or_(games.c.hint_count == 0, ~_WON),  # a hint cannot buy a win, nor hide a loss
    _TOUCHED,
)
_RECOUNT = SET_ON_PLAYER.values(
    ranked_won=_RANKED.add_columns(func.count().filter(_WON)).scalar_subquery(),
    ranked_played=_RANKED.add_columns(func.count()).scalar_subquery(),
    ranked_wrong=_RANKED.add_columns(_TOTAL_WRONG).scalar_subquery(),
)


def totals_beside(stored: StoredGame) -> Totals:
    # Its own ending changes the games won and the streak.
    return stored.totals if stored.totals and not stored.game.is_over else _add_up(stored)


def keep_totals(stored: StoredGame) -> StoredGame:
    """For a game that has just been dealt or taken up again. It needs the player's lock.

    They stay true while the player moves in no other game, and a move there replaces them.
    """
    totals = _add_up(stored)
    values = {"player_id": stored.player_id, "totals_game_id": stored.id, "totals": totals}
    db.session.connection().execute(SET_ON_PLAYER, values)
    return stored._replace(totals=totals)


def forget_totals(player_id: int) -> None:
    db.session.connection().execute(SET_ON_PLAYER, {"player_id": player_id, "totals_game_id": None})


def recount_ranked_games(player_id: int) -> None:
    """Counted afresh rather than added to, so the totals cannot drift from the games."""
    db.session.connection().execute(_RECOUNT, {"player_id": player_id})


def _add_up(stored: StoredGame) -> Totals:
    ids = {"player_id": stored.player_id, "game_id": stored.id}
    return Totals(*db.session.connection().execute(_TOTALS, ids).one())

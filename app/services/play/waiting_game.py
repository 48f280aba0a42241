"""The word that a player has begun and not finished."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from app.engine.alphabet import Alphabet
from app.engine.game import Status
from app.services.play import authors, scores
from app.storage.database import db
from app.storage.games import newest_where, read_game
from app.storage.models import GameRow

_OWN_SOLO_GAME = (GameRow.player_id == bindparam("player_id"), GameRow.list_id != authors.ERASED)
_BEGUN = newest_where(
    *_OWN_SOLO_GAME, GameRow.status == Status.PLAYING.value, GameRow.move_count > 0
)
_LAST_ACTIVITY = func.coalesce(GameRow.moved_at, GameRow.started_at)
_A_LATER_GAME = select(GameRow.id).where(*_OWN_SOLO_GAME, bindparam("since") < _LAST_ACTIVITY)


class WaitingGame(NamedTuple):
    """It holds the mask and not the game, since pages are given it."""

    id: str
    mask: str
    alphabet: Alphabet
    is_current: bool  # no other game has been dealt or played since
    streak_at_stake: int  # which starting another game would end


def waiting_game(player_id: int | None) -> WaitingGame | None:
    stored = read_game(_BEGUN, player_id=player_id) if player_id else None
    if stored is None:
        return None
    game, values = stored.game, {"player_id": player_id, "since": stored.moved_at}
    is_current = db.session.scalar(_A_LATER_GAME.limit(1), values) is None
    return WaitingGame(
        stored.public_id,
        game.mask if game.rules.task.asks_guessing else "",
        game.word.alphabet,
        is_current,
        scores.score_beside(stored).streak if is_current else 0,
    )

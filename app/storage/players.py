"""Finding and locking players."""

from sqlalchemy import bindparam, select, update

from app.clock import utc_now
from app.engine.game import Status
from app.storage.database import db
from app.storage.models import BrowserSession, GameRow, Player

_PLAYER_OF_SESSION = select(BrowserSession.player_id).filter_by(token_hash=bindparam("token_hash"))
SET_ON_PLAYER = update(Player).filter_by(id=bindparam("player_id"))


def player_of_session(token_hash: str) -> int | None:
    return db.session.connection().scalar(_PLAYER_OF_SESSION, {"token_hash": token_hash})


def lock_player(player_id: int) -> None:
    """Make this player's other requests wait until the transaction ends.

    Writing to the row takes a lock on both databases; SQLite has no SELECT FOR UPDATE.
    """
    values = {"player_id": player_id, "active_at": utc_now()}
    db.session.connection().execute(SET_ON_PLAYER, values)


def lock_for_removal(player_id: int) -> bool:
    """Wait for the player's other requests before deleting them. False if they are already gone.

    A winning guess locks its game and then its player, so the other order would deadlock with it.
    """
    playing = update(GameRow).filter_by(player_id=player_id, status=Status.PLAYING.value)
    db.session.execute(playing.values(move_count=GameRow.move_count))
    lock_player(player_id)
    return db.session.scalar(select(Player.id).filter_by(id=player_id)) is not None

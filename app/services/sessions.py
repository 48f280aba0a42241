"""Which player a browser is."""

import hashlib
import secrets

from app.storage.database import db, transaction
from app.storage.models import BrowserSession, Player
from app.storage.players import player_of_session


def start_guest_session() -> tuple[int, str]:
    """A new player's id, and the token that their browser must keep."""
    token = secrets.token_urlsafe(32)
    with transaction():
        player = Player()
        db.session.add(player)
        db.session.flush()
        db.session.add(BrowserSession(token_hash=_hash(token), player_id=player.id))
    return player.id, token


def player_for(token: str) -> int | None:
    return player_of_session(_hash(token))


def _hash(token: str) -> str:
    """Only the hash is stored, so a copy of the database opens nobody's session."""
    return hashlib.sha256(token.encode()).hexdigest()

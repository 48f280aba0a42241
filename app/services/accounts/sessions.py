"""Sessions: the tokens that say which player a browser is."""

import hashlib
import secrets

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import BrowserSession, Player
from app.storage.players import player_of_session

_MOST_SESSIONS = 100


def new_token() -> str:
    return secrets.token_urlsafe(32)


def start_guest_session(token: str) -> int | None:
    """A new player's id. None if another request has just started one with this token."""
    quotas.require_reserve()
    try:
        with transaction():
            player = Player()
            db.session.add(player)
            db.session.flush()
            db.session.add(BrowserSession(token_hash=fingerprint(token), player_id=player.id))
    except IntegrityError:
        return None
    return player.id


def forget_guest(player_id: int) -> None:
    with transaction():
        db.session.execute(delete(Player).filter_by(id=player_id))


def player_for(token: str) -> int | None:
    return player_of_session(fingerprint(token))


def end_session(token: str) -> None:
    """Deletes the session on the server, so that a copy of the cookie stops working too."""
    with transaction():
        db.session.execute(delete(BrowserSession).filter_by(token_hash=fingerprint(token)))


def open_session(player_id: int) -> str:
    """Returns a new token, ending the oldest sessions if need be. Call it in a transaction."""
    newest = (
        select(BrowserSession.token_hash)
        .filter_by(player_id=player_id)
        .order_by(BrowserSession.created_at.desc())
    )
    db.session.execute(
        delete(BrowserSession).where(
            BrowserSession.token_hash.in_(newest.offset(_MOST_SESSIONS - 1))
        )
    )
    token = new_token()
    db.session.add(BrowserSession(token_hash=fingerprint(token), player_id=player_id))
    return token


def end_every_session(player_id: int) -> None:
    """Signs the player out in every browser. Call it in a transaction."""
    db.session.execute(delete(BrowserSession).filter_by(player_id=player_id))


def fingerprint(secret: str) -> str:
    """A hash to store in a token's place, so that a copy of the database opens no session."""
    return hashlib.sha256(secret.encode()).hexdigest()

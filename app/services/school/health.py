"""Whether the server can do its job."""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from app.storage import size
from app.storage.database import db, transaction
from app.storage.failures import outage_behind
from app.storage.models import Player
from app.storage.throttles import count_try, forget_tries

_PROBE = "health check"


def database_answers() -> bool:
    try:
        # A real table, because SQLite answers SELECT 1 without reading its file.
        db.session.scalar(select(Player.id).limit(1))
    except SQLAlchemyError:
        return False
    return True


def trouble_with_writing() -> str | None:
    """Try a write that leaves nothing behind. Returns a sentence for the operator, or None."""
    try:
        with transaction():
            count_try(_PROBE, timedelta(minutes=1))
            forget_tries(_PROBE)
    except SQLAlchemyError as error:
        outage = outage_behind(error)
        if outage is None:
            raise
        return f"Writes fail. {outage.value}"
    # On a full disk a small write can still succeed, in space that the database already has.
    if size.is_disk_low():
        return "Writes fail for new games. The disk is full, or nearly; free some space."
    return None

"""Whether the server can do its job."""

from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from app.storage.database import db
from app.storage.models import Player


def database_answers() -> bool:
    try:
        # A real table, because SQLite answers SELECT 1 without reading its file.
        db.session.scalar(select(Player.id).limit(1))
    except SQLAlchemyError:
        return False
    return True

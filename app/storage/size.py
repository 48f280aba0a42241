"""How much space the database takes, and how much is left."""

import shutil

from sqlalchemy import text

from app.storage.database import db
from app.storage.urls import file_of, is_sqlite

_DISK_TO_SPARE = 200 * 2**20
_SQLITE_BYTES_IN_USE = text(
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_POSTGRES_BYTES = text("SELECT pg_database_size(current_database())")


def bytes_used() -> int:
    statement = _SQLITE_BYTES_IN_USE if is_sqlite(db.engine.url) else _POSTGRES_BYTES
    return int(db.session.connection().scalars(statement).one())


def bytes_free_on_disk() -> int | None:
    """Unknown for a database that is not a file on this computer."""
    file = file_of(db.engine.url)
    return shutil.disk_usage(file.parent).free if file else None


def is_disk_low(after_using: int = 0) -> bool:
    free = bytes_free_on_disk()
    return free is not None and free - after_using < _DISK_TO_SPARE

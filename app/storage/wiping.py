"""Clearing what has been deleted out of SQLite's files."""

from app.storage.database import LOCK_WAIT_SECONDS, db
from app.storage.urls import is_sqlite

# Lessons cannot write while this waits, and a backup may be reading for minutes.
_WAIT_MILLISECONDS = 250


def wipe_deleted_rows() -> None:
    """Call it after the transaction that deleted something private.

    SQLite overwrites a deleted row, but keeps older copies of its page until a checkpoint.
    """
    if is_sqlite(db.engine.url):
        with db.engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_MILLISECONDS}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")

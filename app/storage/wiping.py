"""Clearing what has been deleted out of SQLite's files. PostgreSQL's are its server's to clear."""

import logging

from sqlalchemy.exc import OperationalError

from app.storage import size
from app.storage.database import LOCK_WAIT_SECONDS, db
from app.storage.urls import is_sqlite

_log = logging.getLogger(__name__)

# Lessons cannot write during either step, so both are bounded.
_LARGEST_REBUILT = 50 * 2**20
_WAIT_FOR_READERS_MS = 250


def wipe_deleted_rows() -> None:
    """Call it after a transaction that deleted something private.

    SQLite overwrites a deleted row, but its log keeps older copies until a checkpoint.
    """
    if is_sqlite(db.engine.url):
        with db.engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")


def wipe_every_trace() -> None:
    """Also rebuilds the file: a row that once moved to another page may have left a copy behind."""
    if is_sqlite(db.engine.url) and size.bytes_used() <= _LARGEST_REBUILT:
        try:
            with db.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")
        except OperationalError as error:
            _log.warning("The database was not rebuilt after a deletion: %s.", error.orig)
    wipe_deleted_rows()

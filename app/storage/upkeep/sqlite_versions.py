"""Living with whichever SQLite came with this Python."""

import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from app.settings import SetupError
from app.storage.upkeep import files
from app.storage.urls import file_of

_OLDEST = (3, 35)  # the first with RETURNING
# About where SQLite itself would checkpoint.
_WAL_BYTES = 4 * 2**20


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and hangman needs "
            f"{'.'.join(map(str, _OLDEST))} or later; install a newer Python, or use PostgreSQL."
        )


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """It was fixed in 3.51.3, and in two older series. See sqlite.org/wal.html#walresetbug."""
    is_fixed_series = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
    return version < (3, 51, 3) and not is_fixed_series


def avoid_wal_reset_bug(engine: Engine) -> None:
    """Take checkpoints over from SQLite, if it has the bug. Call this before the first connection.

    A checkpoint copies the -wal file into the database. The bug can lose a transaction that another
    connection writes just as a checkpoint begins, so ours keep the writers out while they run.
    """
    file = file_of(engine.url)
    if file and has_wal_reset_bug(sqlite3.sqlite_version_info):
        event.listen(engine, "connect", _stop_automatic_checkpoints)
        event.listen(engine, "checkin", partial(_checkpoint_if_due, file, Path(f"{file}-wal")))


def _stop_automatic_checkpoints(connection: sqlite3.Connection, _entry: object) -> None:
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    # Cut the file back after a checkpoint, so that its size says when the next is due.
    connection.execute(f"PRAGMA journal_size_limit = {_WAL_BYTES}")


def _checkpoint_if_due(
    file: Path, wal_file: Path, connection: sqlite3.Connection | None, entry: ConnectionPoolEntry
) -> None:
    if connection is None or connection.total_changes == entry.info.get("changes", 0):
        return  # it has only read, and must not wait for the write lock
    entry.info["changes"] = connection.total_changes
    # A checkpoint that fails, as on a full disk, loses nothing. The next write tries again.
    with suppress(sqlite3.OperationalError, OSError):
        if wal_file.stat().st_size > _WAL_BYTES:
            _checkpoint(file, lock_holder=connection)


def _checkpoint(file: Path, lock_holder: sqlite3.Connection) -> None:
    """This takes two connections, because one in a transaction may not checkpoint."""
    lock_holder.execute("BEGIN IMMEDIATE")
    try:
        with files.open_to_write(file) as copier:
            copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
    finally:
        lock_holder.rollback()

"""Bringing the database up to date at start: all or nothing, and one process at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.script.revision import ResolutionError
from alembic.util import CommandError
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from app.paths import MIGRATIONS
from app.settings import SetupError
from app.storage.database import db

_POSTGRES_LOCK_ID = int.from_bytes(b"hangman")
# Alembic keeps the running migration in a module global.
_one_thread_at_a_time = threading.Lock()


def upgrade_database() -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with _one_thread_at_a_time:
            command.upgrade(config, "head")
    except CommandError as error:
        if not isinstance(error.__cause__, ResolutionError):
            raise
        raise SetupError(
            "The database was made by a newer version of hangman; upgrade hangman to open it."
        ) from error
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise SetupError(
            f"Cannot open the database {db.engine.url} ({cause}); "
            "check HANGMAN_DATA_DIR and HANGMAN_DATABASE_URL."
        ) from error


@contextmanager
def migration_connection() -> Iterator[Connection]:
    """A connection in a transaction that holds the lock which other migrations wait for."""
    with db.engine.connect() as connection:
        lock = _lock_sqlite if connection.dialect.name == "sqlite" else _lock_postgres
        with lock(connection):
            yield connection


@contextmanager
def _lock_postgres(connection: Connection) -> Iterator[None]:
    connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK_ID)))
    yield
    connection.commit()


@contextmanager
def _lock_sqlite(connection: Connection) -> Iterator[None]:
    # SQLite alters a table by copying and dropping it. With foreign keys on, the drop would
    # cascade and delete every child row, so they are checked once at the end instead.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        schema_before = connection.exec_driver_sql("PRAGMA schema_version").scalar()
        yield
        if connection.exec_driver_sql("PRAGMA schema_version").scalar() != schema_before:
            _check_foreign_keys(connection)
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _check_foreign_keys(connection: Connection) -> None:
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError(
            f"The upgrade was undone because rows in {orphan.table} would point at nothing; "
            "keep using the version that you had, and report this."
        )

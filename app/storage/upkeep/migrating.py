"""Running migrations: all or nothing, and one process at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from app.paths import MIGRATIONS
from app.settings import SetupError

_POSTGRES_LOCK_ID = int.from_bytes(b"hangman")
# Long enough for another worker to copy and upgrade a large database.
_TURN_WAIT_MS = 600_000
# Alembic keeps the running migration in a module global.
_one_thread_at_a_time = threading.Lock()


def known_revisions() -> list[str]:
    """Oldest first."""
    return list(_revisions_in(MIGRATIONS))


def revision_of(connection: Connection) -> str | None:
    """None for a database that has no tables yet."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in known_revisions():
        raise SetupError(
            "The database was made by a newer version of hangman; upgrade hangman to open it."
        )
    return revision


def migrate(connection: Connection, revision: str = "head") -> None:
    """`connection` is a `migration_connection`."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _one_thread_at_a_time:
        command.upgrade(config, revision)


@contextmanager
def migration_connection(engine: Engine) -> Iterator[Connection]:
    """A connection in a transaction that holds the lock which other migrations wait for."""
    with engine.connect() as connection:
        lock = _lock_sqlite if connection.dialect.name == "sqlite" else _lock_postgres
        with lock(connection):
            yield connection


@contextmanager
def _lock_postgres(connection: Connection) -> Iterator[None]:
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_TURN_WAIT_MS}")
    connection.execute(select(func.pg_advisory_xact_lock(_POSTGRES_LOCK_ID)))
    yield
    connection.commit()


@contextmanager
def _lock_sqlite(connection: Connection) -> Iterator[None]:
    # SQLite alters a table by copying and dropping it. With foreign keys on, the drop would
    # cascade and delete every child row, so they are checked once at the end instead.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    usual_wait = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_TURN_WAIT_MS}")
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
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual_wait}")


@cache
def _revisions_in(folder: Path) -> tuple[str, ...]:
    """Cached, because Alembic runs every script to find its name."""
    newest_first = ScriptDirectory(folder).walk_revisions()
    return tuple(script.revision for script in newest_first)[::-1]


def _check_foreign_keys(connection: Connection) -> None:
    if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError(
            f"The upgrade was undone because rows in {orphan.table} would point at nothing; "
            "keep using the version that you had, and report this."
        )

"""Bringing the database up to date at start, with a copy to go back to."""

import logging

from sqlalchemy import Connection, Engine

from app.settings import Settings, SetupError
from app.storage.failures import explained
from app.storage.upkeep.backups import automatic_copy, write_backup
from app.storage.upkeep.migrating import known_revisions, migrate, migration_connection, revision_of
from app.storage.upkeep.sqlite_versions import require_recent_sqlite
from app.storage.urls import is_sqlite, name_of

_log = logging.getLogger(__name__)


def upgrade_database(engine: Engine, settings: Settings) -> None:
    if is_sqlite(engine.url):
        require_recent_sqlite()
    problem = f"Cannot open the database {name_of(engine.url)}"
    with (
        explained(problem, "check HANGMAN_DATA_DIR and HANGMAN_DATABASE_URL"),
        migration_connection(engine) as connection,
    ):
        revision = revision_of(connection)
        if revision != known_revisions()[-1]:
            if revision:
                _keep_a_copy(engine, settings, revision)
            migrate(connection)
        _require_writable(connection)


def require_up_to_date(engine: Engine) -> None:
    with engine.connect() as connection:
        if revision_of(connection) != known_revisions()[-1]:
            raise SetupError(
                f"The database {name_of(engine.url)} is empty or from an older version; "
                "start or restart the server on it first."
            )


def _keep_a_copy(engine: Engine, settings: Settings, revision: str) -> None:
    # Named for the revision, so a server that fails and starts again does not fill the disk.
    file = automatic_copy(settings, f"before-upgrade-from-{revision}")
    with explained(f"Cannot save {file} before upgrading", "make room for it and start again"):
        write_backup(engine.url, settings, file)
    _log.warning("Upgrading the database. A copy of it as it was is in %s.", file)


def _require_writable(connection: Connection) -> None:
    """A read-only database opens without complaint, and would fail at the first game."""
    connection.exec_driver_sql("DELETE FROM alembic_version WHERE 1 = 0")

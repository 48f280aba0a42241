"""Slow work that hundreds of tests would repeat, done once or done cheaply."""

import sqlite3
from contextlib import closing
from functools import partial

from alembic import command
from werkzeug.security import generate_password_hash

from app.settings import load_settings
from app.storage.database import open_database
from app.storage.upkeep.migrating import migrate, migration_connection
from app.storage.urls import configured_url

_really_upgrade = command.upgrade
_dumps = {}  # what the migrations made of an empty database, by their folder and revision


def take_shortcuts(patch):
    patch.setattr(command, "upgrade", _upgrade)
    patch.setattr(
        "app.services.accounts.passwords.generate_password_hash",
        partial(generate_password_hash, method="pbkdf2:sha256:1"),
    )


def migrate_for_server(data_dir):
    """Saves a server in another process from running the migrations."""
    if not (data_dir / "hangman.sqlite3").exists():
        url = configured_url(load_settings({"DATA_DIR": data_dir}))
        with open_database(url) as engine, migration_connection(engine) as connection:
            migrate(connection)


def _upgrade(config, revision):
    """The first empty SQLite database is migrated, and later ones get a copy of its tables."""
    connection = config.attributes.get("connection")
    database = connection and connection.connection.dbapi_connection
    if not isinstance(database, sqlite3.Connection) or _schema_of(database):
        return _really_upgrade(config, revision)
    key = config.get_main_option("script_location"), revision
    if key not in _dumps:
        _really_upgrade(config, revision)
        rows = [line for line in database.iterdump() if line.startswith("INSERT")]
        _dumps[key] = _schema_of(database) + rows
        return None
    for statement in _dumps[key]:
        connection.exec_driver_sql(statement)
    return None


def _schema_of(database):
    query = "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%'"
    with closing(database.execute(query)) as rows:
        return [sql for (sql,) in rows]

"""Slow work that hundreds of tests would repeat, done once or done cheaply."""

import os
from functools import partial

from alembic import command
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import event, inspect
from werkzeug.routing import Rule
from werkzeug.security import generate_password_hash

from app.settings import load_settings
from app.storage.database import open_database
from app.storage.upkeep.migrating import migrate, migration_connection
from app.storage.urls import configured_url
from app.web import templating

# Names a folder that every process of one run shares.
COMPILED_TEMPLATES = "TESTS_COMPILED_TEMPLATES"

_really_upgrade = command.upgrade
_really_compile_builder = Rule._compile_builder
_builders = {}
_scripts = {}  # what builds the tables in an empty database, by its kind and the migrations


def take_shortcuts(patch):
    patch.setattr(command, "upgrade", _upgrade)
    patch.setattr(
        "app.services.accounts.passwords.generate_password_hash",
        partial(generate_password_hash, method="pbkdf2:sha256:1"),
    )
    patch.setattr(Rule, "_compile_builder", _compile_builder)
    compiled = FileSystemBytecodeCache(os.environ[COMPILED_TEMPLATES])
    patch.setattr(
        templating, "_FlatGlobals", partial(templating._FlatGlobals, bytecode_cache=compiled)
    )


def migrate_for_server(data_dir):
    """Saves a server in another process from running the migrations."""
    url = configured_url(load_settings({"DATA_DIR": data_dir}))
    with open_database(url) as engine, migration_connection(engine) as connection:
        migrate(connection)


def _compile_builder(rule, append_unknown):
    """Werkzeug compiles two functions for each route, which is most of the time an app takes."""
    key = rule.rule, repr(rule.defaults), append_unknown
    if key not in _builders:
        _builders[key] = _really_compile_builder(rule, append_unknown)
    return _builders[key]


def _upgrade(config, revision):
    """The first empty database of each kind is migrated, and later ones get the same tables."""
    connection = config.attributes.get("connection")
    if connection is None or inspect(connection).get_table_names():
        return _really_upgrade(config, revision)
    key = connection.dialect.name, config.get_main_option("script_location"), revision
    if key in _scripts:
        for statement in _scripts[key]:
            connection.exec_driver_sql(*statement)
    elif connection.dialect.name == "sqlite":
        _really_upgrade(config, revision)
        _scripts[key] = _dump_of(connection.connection.dbapi_connection)
    else:
        _scripts[key] = _writes_of(connection, lambda: _really_upgrade(config, revision))
    return None


def _dump_of(database):
    """Far shorter than the migrations' own statements, which copy a table to alter it."""
    query = "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%'"
    rows = [(line,) for line in database.iterdump() if line.startswith("INSERT")]
    return database.execute(query).fetchall() + rows


def _writes_of(connection, work):
    writes = []

    def note(_connection, _cursor, sql, parameters, *_):
        if not sql.lstrip().startswith("SELECT"):
            writes.append((sql, parameters))

    event.listen(connection, "before_cursor_execute", note)
    work()
    event.remove(connection, "before_cursor_execute", note)
    return writes

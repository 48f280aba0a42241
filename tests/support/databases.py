"""Whole databases: making one at any revision, filling it, and reading all of it back."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path

from sqlalchemy import JSON, select

from app.settings import load_settings
from app.storage.database import open_database
from app.storage.upkeep.copying import copy_database, tables_of
from app.storage.upkeep.migrating import migrate, migration_connection
from app.storage.urls import configured_url

RELEASED = Path(__file__).parents[1] / "storage/released"

_SAMPLES = {
    int: lambda number: number,
    float: lambda number: number / 4,
    bool: lambda number: number % 2 == 0,
    str: lambda number: f"Zoë’s ω 🦦 {number}",
    bytes: lambda number: bytes([0, 255, number]),
    date: lambda number: date(2130, 1, number),
    datetime: lambda number: datetime.fromisoformat(f"2130-01-0{number} 09:30:00.000123"),
}
# A migration replays games, so these must make sense.
_PLAYABLE = {"language": "en", "word": "élève", "moves": [["letter", "z"], ["stop", ""]]}


@contextmanager
def engine_for(settings):
    with open_database(configured_url(load_settings(settings))) as engine:
        yield engine


@contextmanager
def connection_to(settings):
    with engine_for(settings) as engine, engine.begin() as connection:
        yield connection


def load_released(dump, settings):
    """Fill an empty database from a dump, leaving it at the revision that the dump was made at."""
    settings["DATA_DIR"].mkdir(exist_ok=True)
    with closing(sqlite3.connect(settings["DATA_DIR"] / "hangman.sqlite3")) as connection:
        connection.executescript((RELEASED / dump).read_text("utf-8"))
    if settings["DATABASE_URL"]:
        with engine_for(settings | {"DATABASE_URL": ""}) as source, engine_for(settings) as target:
            copy_database(source, target)


def environment_of(settings):
    return {f"HANGMAN_{key}": str(value) for key, value in settings.items()}


def every_row(settings):
    with connection_to(settings) as connection:
        return {
            name: sorted((row._asdict() for row in connection.execute(select(table))), key=repr)
            for name, table in tables_of(connection).items()
        }


def fill(settings, revision="head"):
    """Three rows a table. Row n points at its parents' row n; row 3 is as empty as it may be."""
    with engine_for(settings) as engine, migration_connection(engine) as connection:
        migrate(connection, revision)
        for table in tables_of(connection).values():
            for number in (1, 2, 3):
                row = {column.name: _sample(column, number) for column in table.columns}
                connection.execute(table.insert(), row)
    return every_row(settings)


def _sample(column, number):
    if column.nullable and number == 3:
        return None
    if column.name in _PLAYABLE:
        return _PLAYABLE[column.name]
    if isinstance(column.type, JSON):
        return [["é", str(number)]]
    return _SAMPLES[column.type.python_type](number)

"""The connection to SQLite or PostgreSQL, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError

from app.settings import Settings, SetupError
from app.storage.models import Model

_LOCK_WAIT_SECONDS = 10

db = SQLAlchemy(metadata=Model.metadata, session_options={"expire_on_commit": False})


def connect(app: Flask, settings: Settings) -> None:
    url = _database_url(settings)
    is_sqlite = url.get_backend_name() == "sqlite"
    # sqlite3 reads outside any transaction and begins one at the first write. Taking the write
    # lock at that point makes writers queue; a plain BEGIN would fail them as "locked".
    sqlite_arguments = {"isolation_level": "IMMEDIATE", "timeout": _LOCK_WAIT_SECONDS}
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "connect_args": sqlite_arguments if is_sqlite else {},
        "hide_parameters": True,  # keeps words and names out of error logs
    }
    try:
        db.init_app(app)
    except (ImportError, ArgumentError) as error:
        raise SetupError(
            f"There is no driver for {url.drivername} databases; check HANGMAN_DATABASE_URL."
        ) from error
    if is_sqlite:
        with app.app_context():
            event.listen(db.engine, "connect", _prepare_sqlite)


@contextmanager
def transaction() -> Iterator[None]:
    """Everything written inside is kept, or none of it."""
    try:
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


def _database_url(settings: Settings) -> URL:
    try:
        url = make_url(settings.database_url or URL.create("sqlite", database="hangman.sqlite3"))
    except (ArgumentError, ValueError) as error:
        raise SetupError(
            "HANGMAN_DATABASE_URL is not a database URL; write one like sqlite:///hangman.sqlite3."
        ) from error
    if url.get_backend_name() == "sqlite" and url.database not in {None, "", ":memory:"}:
        # Flask would put a relative path in its instance folder, inside the installed package.
        return url.set(database=str(settings.data_dir / str(url.database)))
    return url


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    _switch_to_wal(connection)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA foreign_keys = ON")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this needs, so workers starting together retry."""
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)

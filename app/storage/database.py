"""The connection to SQLite or PostgreSQL, and transactions on it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from app.settings import Settings, SetupError
from app.storage.models import Model
from app.storage.urls import configured_url, is_sqlite, name_of

# Less than the 8 seconds after which a page's script gives up on a request and sends it again.
LOCK_WAIT_SECONDS = 5
# The URL may set any of these for itself. Left alone, libpq waits minutes for a silent server.
_POSTGRES_DEFAULTS = {"client_encoding": "utf8", "connect_timeout": 5, "tcp_user_timeout": 10_000}

db = SQLAlchemy(metadata=Model.metadata, session_options={"expire_on_commit": False})


def connect(app: Flask, settings: Settings) -> None:
    url = configured_url(settings)
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = _engine_options(url)
    with _explaining_bad_urls(url):
        db.init_app(app)
    with app.app_context():
        _prepare_connections(db.engine)
        if hasattr(os, "register_at_fork"):
            # Workers that are forked from a loaded app must not share its connections.
            os.register_at_fork(before=db.engine.dispose)


@contextmanager
def open_database(url: URL) -> Iterator[Engine]:
    """For work on a whole database, which needs no app."""
    with _explaining_bad_urls(url):
        engine = create_engine(url, **_engine_options(url))
    _prepare_connections(engine)
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def transaction() -> Iterator[None]:
    """Everything written inside is kept, or none of it.

    One that is opened inside another joins it, so only the outermost commits or rolls back.
    """
    state = db.session.info
    if "has_failed" in state:
        try:
            yield
        except BaseException:
            state["has_failed"] = True
            raise
        return
    state["has_failed"] = False
    try:
        yield
        if state["has_failed"]:
            raise RuntimeError("A nested transaction failed, and its caller carried on.")
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise
    finally:
        del state["has_failed"]


def _engine_options(url: URL) -> dict[str, Any]:
    # sqlite3 reads outside any transaction and begins one at the first write. Taking the write
    # lock at that point makes writers queue; a plain BEGIN would fail them as "locked".
    sqlite_arguments = {"isolation_level": "IMMEDIATE", "timeout": LOCK_WAIT_SECONDS}
    return {
        "connect_args": sqlite_arguments if is_sqlite(url) else _POSTGRES_DEFAULTS | url.query,
        "hide_parameters": True,  # keeps words and names out of error messages
        "query_cache_size": 2000,  # the app has more statements than the usual 500
        # A connection that PostgreSQL has dropped is replaced before a request can trip on it.
        "pool_pre_ping": not is_sqlite(url),
    }


@contextmanager
def _explaining_bad_urls(url: URL) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise SetupError(
            'PostgreSQL needs a driver; install it with pip install "psycopg[binary]".'
        ) from error
    except (ArgumentError, ValueError) as error:
        raise SetupError(
            f"The URL of {name_of(url)} has a part that does not belong; correct it."
        ) from error


def _prepare_connections(engine: Engine) -> None:
    event.listen(engine, "connect", _prepare_sqlite if is_sqlite(engine.url) else _prepare_postgres)


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("SHOW server_encoding")
    # SQL_ASCII means no encoding at all, so UTF-8 passes through it unharmed.
    if cursor.fetchone() not in {("UTF8",), ("SQL_ASCII",)}:
        connection.close()
        raise SetupError("The database cannot hold every alphabet; create it with encoding UTF8.")
    cursor.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    _switch_to_wal(connection)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA foreign_keys = ON")
    # Some builds would leave a deleted pupil's name in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this needs, so workers starting together retry."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)

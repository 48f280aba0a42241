"""`hangman serve`: the production server."""

import errno
import json
import logging.config
import os
import socket
import sys
import webbrowser
from functools import cache
from typing import TYPE_CHECKING
from wsgiref.types import WSGIApplication

import click

from app import create_app
from app.addresses import (
    EVERY_ADDRESS,
    LOOPBACK,
    NETWORK_PORT,
    loopback_for,
    network_address,
    url_of,
)
from app.policy import classroom_defaults
from app.settings import SetupError

if TYPE_CHECKING:
    from flask import Flask

# An environment variable, since that is all that a worker inherits on every system.
_SETTINGS_FOR_WORKERS = "_HANGMAN_SERVE"
_FIREWALL_ADVICE = (
    "If your computer asks whether Python may accept connections, choose Allow (on Windows, tick "
    "both private and public networks). Otherwise its firewall will keep pupils out."
)


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {LOOPBACK}]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let this network connect, and open the browser.")
@click.option("--one-process", is_flag=True, help="Run one worker, for less memory, on Linux too.")
def serve(host: str | None, port: int, lan: bool, one_process: bool) -> None:
    """Serve the game, to this computer only unless told otherwise."""
    from app.cli.server import run_server
    from app.services.school.purge import purge_all
    from app.storage.urls import file_of, is_sqlite, name_of
    from app.web.logs import only_logging_outages, server_logging

    logging.config.dictConfig(server_logging())
    with _listen(host or (EVERY_ADDRESS if lan else LOOPBACK), port) as listener:
        address, port = listener.getsockname()[:2]
        os.environ[_SETTINGS_FOR_WORKERS] = json.dumps(
            {NETWORK_PORT: port if address == EVERY_ADDRESS else None}
            | (classroom_defaults() if lan else {})
        )
        app = _app()
        url = app.config["SQLALCHEMY_DATABASE_URI"]
        if is_sqlite(url) and file_of(url) is None:
            raise SetupError(
                "A database in memory would lose games; name a file in HANGMAN_DATABASE_URL."
            )
        with app.app_context(), only_logging_outages():
            purge_all()
        # What a first page loads, such as the languages' data, is then shared by the workers.
        app.test_client().get("/")

        def welcome() -> None:
            _announce(address, port)
            click.echo(f"Games are kept in {name_of(url)}. Press Ctrl-C to stop.")
            if lan:
                click.echo(_FIREWALL_ADVICE)
                _open_browser(url_of(loopback_for(address), port) + "teach")

        run_server(f"{__name__}:load_worker", listener, when_ready=welcome, one_process=one_process)


def load_worker() -> WSGIApplication:
    """What the server calls in each worker process."""
    from app.cli.server import as_worker
    from app.services.school.health import database_answers
    from app.storage.database import db
    from app.storage.urls import is_sqlite

    with _app().app_context():
        database_answers()  # an open connection is how a restore sees that a server is running
        has_database_server = not is_sqlite(db.engine.url)
    return as_worker(_app(), has_database_server=has_database_server)


@cache
def _app() -> "Flask":
    """A forked worker inherits the supervisor's. On Windows and macOS a worker makes its own."""
    return create_app(json.loads(os.environ[_SETTINGS_FOR_WORKERS]))


def _listen(host: str, port: int) -> socket.socket:
    """Reserve the address. Granian alone would share a busy port with another Granian."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use; choose another with --port.") from error
        if code == errno.EACCES:
            raise SetupError(f"You may not use port {port}; choose another with --port.") from error
        raise SetupError(f"{host!r} is not an address of this computer; check --host.") from error


def _open_browser(url: str) -> None:
    """Open `url`, unless this is Linux with no screen, where a text browser would hide the log."""
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.platform != "linux" or has_screen:
        webbrowser.open(url)


def _announce(host: str, port: int) -> None:
    if host != EVERY_ADDRESS:
        click.echo(f"Hangman is ready at {url_of(host, port)}")
        return
    click.echo(f"Hangman is ready at {url_of(LOOPBACK, port)}")
    if address := network_address():
        click.echo(f"Pupils on this network can open {url_of(address, port)}join")
    else:
        click.echo("This computer is not on a network, so other devices cannot connect yet.")

"""`hangman serve`: the production server."""

import errno
import logging
import os
import socket
import sys
import threading

import click

from app import create_app
from app.addresses import EVERY_ADDRESS, LOOPBACK, NETWORK_PORT, network_address, url_of
from app.policy import classroom_defaults
from app.settings import SetupError

_FIREWALL_ADVICE = (
    "If your computer asks whether Python may accept connections, choose Allow (on Windows, tick "
    "both private and public networks). Otherwise its firewall will keep pupils out."
)


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {LOOPBACK}]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let this network connect, and open the browser.")
@click.option("--one-process", is_flag=True, help="Use one core, and less memory, on Linux too.")
def serve(host: str | None, port: int, lan: bool, one_process: bool) -> None:
    """Serve the game, to this computer only unless told otherwise."""
    from app.cli.server import server_for
    from app.services.school.health import database_answers
    from app.services.school.purge import purge_all
    from app.storage.urls import file_of, is_sqlite, name_of
    from app.web.logs import only_logging_outages

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host or (EVERY_ADDRESS if lan else LOOPBACK), port) as listener:
        address, port = listener.getsockname()[:2]
        app = create_app(
            {NETWORK_PORT: port if address == EVERY_ADDRESS else None}
            | (classroom_defaults() if lan else {})
        )
        with app.app_context(), only_logging_outages():
            purge_all()
        url = app.config["SQLALCHEMY_DATABASE_URI"]
        if is_sqlite(url) and file_of(url) is None:
            raise SetupError(
                "A database in memory would lose games; name a file in HANGMAN_DATABASE_URL."
            )
        server = server_for(app, listener, one_process=one_process)
        with app.app_context():
            # Forking closed every connection, and an open one is how a restore sees this server.
            database_answers()
        _announce(address, port)
        click.echo(f"Games are kept in {name_of(url)}. Press Ctrl-C to stop.")
        if lan:
            click.echo(_FIREWALL_ADVICE)
            _open_browser(url_of(LOOPBACK if address == EVERY_ADDRESS else address, port) + "teach")
        server.run()


def _listen(host: str, port: int) -> socket.socket:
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
    """On a Linux server with no screen, this would start a text browser over the log."""
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.platform != "linux" or has_screen:
        threading.Thread(target=_browse, args=[url], daemon=True).start()


def _browse(url: str) -> None:
    import webbrowser

    from app.cli.server import keep_to_cores

    keep_to_cores(range(os.cpu_count() or 1))  # or the browser would inherit the server's share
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

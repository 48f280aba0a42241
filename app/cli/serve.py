"""`hangman serve`: the production server."""

import errno
import logging
import os
import select
import socket
import sys
import threading

import click

from app import create_app
from app.addresses import EVERY_ADDRESS, LOOPBACK, NETWORK_PORT, network_address, url_of
from app.policy import classroom_defaults
from app.settings import SetupError

_HAS_POLL = hasattr(select, "poll")
# Windows has only select(), which takes 512 sockets. Waitress's default of 100 fails a school.
_CONNECTION_LIMIT = 4000 if _HAS_POLL else 450
_FIREWALL_ADVICE = (
    "If your computer asks whether Python may accept connections, choose Allow (on Windows, tick "
    "both private and public networks). Otherwise its firewall will keep pupils out."
)


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {LOOPBACK}]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let this network connect, and open the browser.")
def serve(host: str | None, port: int, lan: bool) -> None:
    """Serve the game, to this computer only unless told otherwise."""
    from waitress.server import create_server

    from app.services.purging import purge_all
    from app.storage.urls import name_of
    from app.web.logs import only_logging_outages
    from app.web.word_box import MAX_UPLOAD_BYTES

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host or (EVERY_ADDRESS if lan else LOOPBACK), port) as listener:
        address, port = listener.getsockname()[:2]
        app = create_app(
            {NETWORK_PORT: port if address == EVERY_ADDRESS else None}
            | (classroom_defaults() if lan else {})
        )
        with app.app_context(), only_logging_outages():
            purge_all()
        server = create_server(
            app,
            sockets=[listener],
            threads=4,
            connection_limit=_CONNECTION_LIMIT,
            asyncore_use_poll=_HAS_POLL,
            # Browsers hold idle connections open; closing them soon makes room for others.
            channel_timeout=5,
            cleanup_interval=1,
            # Above the application's own limit, so that ordinary mistakes get its friendly page.
            max_request_body_size=2 * MAX_UPLOAD_BYTES,
            # The application decides whether to believe them, by its BEHIND_PROXY setting.
            clear_untrusted_proxy_headers=False,
        )
        # It warns whenever a request waits for a thread, which in a classroom is normal.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        _announce(address, port)
        database = name_of(app.config["SQLALCHEMY_DATABASE_URI"])
        click.echo(f"Games are kept in {database}. Press Ctrl-C to stop.")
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
    import webbrowser

    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.platform != "linux" or has_screen:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _announce(host: str, port: int) -> None:
    if host != EVERY_ADDRESS:
        click.echo(f"Hangman is ready at {url_of(host, port)}")
        return
    click.echo(f"Hangman is ready at {url_of(LOOPBACK, port)}")
    if address := network_address():
        click.echo(f"Pupils on this network can open {url_of(address, port)}join")
    else:
        click.echo("This computer is not on a network, so other devices cannot connect yet.")

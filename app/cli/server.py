"""Waitress, set up for a school."""

import logging
import select
import socket
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from app.web.word_box import MAX_UPLOAD_BYTES

_HAS_POLL = hasattr(select, "poll")
# Windows has only select(), which takes 512 sockets. Waitress's default of 100 fails a school.
_CONNECTION_LIMIT = 4000 if _HAS_POLL else 450


def server_for(app: WSGIApplication, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    # It warns whenever a request waits for a thread, which in a classroom is normal.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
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

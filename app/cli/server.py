"""Waitress, set up for a school."""

import gc
import logging
import multiprocessing
import os
import select
import socket
import sys
import threading
from collections.abc import Iterable, Sized
from contextlib import suppress
from typing import cast
from wsgiref.types import WSGIApplication

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask

from app.web.lists.word_box import MAX_UPLOAD_BYTES

_HAS_POLL = hasattr(select, "poll")
# Windows has only select(), which takes 512 sockets. Waitress's default of 100 fails a school.
_CONNECTION_LIMIT = 4000 if _HAS_POLL else 450
_MOST_KEPT_ALIVE = 30
_THREADS = 4


class _Answer(WSGITask):
    def start(self) -> None:
        """Waitress goes through every open connection for each request, so a crowd is let go."""
        super().start()
        if len(cast(Sized, self.channel.server.active_channels)) > _MOST_KEPT_ALIVE:
            self.set_close_on_finish()


class _Connection(HTTPChannel):
    task_class = _Answer

    def writable(self) -> bool:
        """Not while a thread is sending its own answer, unless it is stuck behind a full buffer.

        Waitress's loop would spin until the thread had finished, and take the GIL from it to do so.
        """
        has_room = self.total_outbufs_len < self.adj.outbuf_high_watermark
        return not (self.requests and has_room) and super().writable()


def server_for(
    app: WSGIApplication, listener: socket.socket, *, one_process: bool = False
) -> BaseWSGIServer:
    """A server to run. A Python process uses one core, so on Linux a second is started here."""
    # It warns whenever a request waits for a thread, which in a classroom is normal.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # What is loaded by now stays for good, so the collector need never stop requests to search it.
    gc.freeze()
    # Windows cannot fork, and on macOS it is not safe.
    if one_process or sys.platform != "linux" or len(os.sched_getaffinity(0)) == 1:
        return _waitress(app, listener, _THREADS)
    # Each has cores of its own, because threads are slow to hand the GIL from core to core.
    cores = sorted(os.sched_getaffinity(0))
    keep_to_cores(cores[1::2])
    forking = multiprocessing.get_context("fork")
    forking.Process(target=_serve_beside, args=[app, listener], daemon=True).start()
    keep_to_cores(cores[::2])
    return _waitress(app, listener, _THREADS // 2)


def keep_to_cores(cores: Iterable[int]) -> None:
    """For this thread, and whatever it starts. A sandbox may forbid it, which costs only speed."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, cores)


def _serve_beside(app: WSGIApplication, listener: socket.socket) -> None:
    threading.Thread(target=_end_with_the_first_process, daemon=True).start()
    _waitress(app, listener, _THREADS // 2).run()


def _end_with_the_first_process() -> None:
    """Even after a `kill -9`, or this one would keep the port from the next start."""
    if first := multiprocessing.parent_process():
        first.join()
        os._exit(0)


def _waitress(app: WSGIApplication, listener: socket.socket, threads: int) -> BaseWSGIServer:
    created = create_server(
        app,
        sockets=[listener],
        threads=threads,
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
    server = cast(BaseWSGIServer, created)  # it is another kind only for several sockets
    server.channel_class = _Connection
    return server

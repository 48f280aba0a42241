"""Granian, set up for a school. One process supervises the workers, which answer requests."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from app.addresses import loopback_for
from app.cli.cores import keep_to_own_cores, plan_workers
from app.web.lists.word_box import MAX_UPLOAD_BYTES
from app.web.logs import server_logging
from app.web.turns import Turns
from app.web.whole_requests import WholeRequests

# These three are for each worker.
_REQUESTS_AT_ONCE = 4
_MOST_CONNECTIONS = 4000
_FILES_FOR_OTHER_USES = 64
# Its socket, and an upload or a download.
_FILES_A_CONNECTION = 2
_SECONDS_TO_FINISH = 10
_IMPORT_ROOT = Path(__file__).parents[2]


def run_server(
    factory: str,
    listener: socket.socket,
    *,
    when_ready: Callable[[], None],
    one_process: bool = False,
) -> None:
    """Serve at the address that `listener` has reserved, until a signal says to stop.

    `factory` is the "module:function" that each worker calls. It returns `as_worker(app)`.
    """
    address, port = listener.getsockname()[:2]
    connections = _make_room_for_connections()
    server = Granian(
        factory,
        factory=True,
        working_dir=_IMPORT_ROOT,  # or a file in the current folder could pass for a module
        interface=Interfaces.WSGI,
        address=address,
        port=port,
        workers=plan_workers(one_process),
        respawn_failed_workers=True,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        backpressure=connections,
        # Started only when needed. With one for each connection, a stalled one holds up no other.
        blocking_threads=connections,
        http=HTTPModes.http1,
        # When connections are scarce, a browser that kept its own would shut another out.
        http1_settings=HTTP1Settings(keep_alive=connections == _MOST_CONNECTIONS),
        log_level=LogLevels.error,
        log_dictconfig=server_logging(),
    )
    server.on_startup(_signal_restorer())
    wait = partial(_when_answering, listener.family, address, port, when_ready)
    server.on_startup(threading.Thread(target=wait, daemon=True).start)
    # What is loaded by now stays for good. If the collector leaves it alone, workers can share it.
    gc.freeze()
    listener.close()
    server.serve()


def as_worker(app: WSGIApplication, *, has_database_server: bool = False) -> WSGIApplication:
    """Prepare this process to serve `app`.

    With SQLite a guess waits for nothing, so guesses take less work one by one than in threads.
    """
    keep_to_own_cores()
    # Beside a long upload or export, a request waits this long to run again after each statement.
    sys.setswitchinterval(0.0005)
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    gc.freeze()
    # At Python's 700, reading a long list stops every thread again and again to look for garbage.
    gc.set_threshold(20_000)
    lesson_turns = _REQUESTS_AT_ONCE if has_database_server else 1
    in_turn = Turns(app, lesson_turns=lesson_turns, other_turns=_REQUESTS_AT_ONCE)
    return WholeRequests(in_turn, max_bytes=2 * MAX_UPLOAD_BYTES)


def _make_room_for_connections() -> int:
    """Raise the limit on open files, which is 256 on macOS. Returns how many connections fit."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    wanted = _FILES_FOR_OTHER_USES + _FILES_A_CONNECTION * _MOST_CONNECTIONS
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limit, allowed), ceiling))
    return max(1, (allowed - _FILES_FOR_OTHER_USES) // _FILES_A_CONNECTION)


def _signal_restorer() -> Callable[[], object]:
    """A hook that undoes Granian's handling of the signal by which a teacher stops the server."""
    if sys.platform == "win32":
        # Granian waits on a lock, and on Windows no Python handler of Ctrl-C can run meanwhile.
        return partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    # Closing the terminal sends this. Granian would take it as a request to restart the workers.
    return partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP))


def _when_answering(family: int, address: str, port: int, action: Callable[[], None]) -> None:
    """Call `action` once a worker has answered a request.

    This uses a bare socket because workers are being forked meanwhile. An HTTP client imports
    modules as it goes, and a worker forked during an import would wait for its lock for ever.
    """
    while True:
        with socket.socket(family) as probe, suppress(OSError):
            probe.connect((loopback_for(address), port))
            probe.sendall(b"OPTIONS /healthz HTTP/1.0\r\n\r\n")
            if probe.recv(1024):
                break
        time.sleep(0.05)
    action()


def _end_with_the_supervisor() -> None:
    """Exit when it does, even by `kill -9`, or this worker would keep the port from a new start."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os._exit(0)

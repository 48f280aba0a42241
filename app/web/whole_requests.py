"""Receiving each request whole before it takes one of the application's few turns.

Granian hands a request over as soon as its headers arrive. Without this, a few uploads stalled on
bad Wi-Fi would take every turn, and a form that was cut short would pass for a complete one.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import ClosingIterator, get_content_length

_MOST_IN_MEMORY = 256 * 1024
_CHUNK_BYTES = 64 * 1024
_LIVE_PAGES = ("/games/", "/rooms/")
_BODY_ERROR = "hangman.body_error"


class WholeRequests:
    """WSGI middleware. `max_bytes` must be more than `app` accepts, so that it does the refusing.

    Waiting for a body, or for a slow reader of a download, takes a thread but no turn. Guesses and
    polls have `fragment_turns` of their own, so they never queue behind uploads or reports.
    """

    def __init__(
        self, app: WSGIApplication, *, turns: int, fragment_turns: int = 1, max_bytes: int
    ) -> None:
        self._app = app
        # First come, first served. A semaphore would let a newcomer jump the queue.
        self._turns = ThreadPoolExecutor(turns)
        self._fragment_turns = ThreadPoolExecutor(fragment_turns)
        self._max_bytes = max_bytes

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Unbuffered, so that a full disk shows at a write, and not again when the file is closed.
        with SpooledTemporaryFile(_MOST_IN_MEMORY, buffering=0) as body:
            try:
                self._receive(environ, body)
                environ["wsgi.input"] = body
            except ClientDisconnected as cut_short:
                return cut_short(environ, start_response)
            except OSError as error:
                environ[_BODY_ERROR] = error
            turns = self._fragment_turns if _is_for_live_page(environ) else self._turns
            return turns.submit(self._answer, environ, start_response).result()

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Run the app. A short answer becomes a list, which Granian sends faster than a stream."""
        lengths: list[int] = []

        def note_length(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            if status.startswith("204"):  # a poll with no news, which states no length
                lengths.append(0)
            lengths.extend(int(value) for name, value in headers if name == "Content-Length")
            return start_response(status, headers, *rest)

        chunks = self._app(environ, note_length)
        if not lengths or lengths[0] > _MOST_IN_MEMORY:
            return chunks
        with closing(ClosingIterator(chunks)) as short:
            return list(short)

    def _receive(self, environ: WSGIEnvironment, body: IO[bytes]) -> None:
        promised = get_content_length(environ)
        is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
        if not is_chunked and not (promised and promised <= self._max_bytes):
            return
        most = promised or self._max_bytes
        while body.tell() < most and (chunk := environ["wsgi.input"].read(_CHUNK_BYTES)):
            body.write(chunk)
        if body.tell() < (promised or 0):
            raise ClientDisconnected
        environ["CONTENT_LENGTH"] = str(body.tell())
        body.seek(0)


def _is_for_live_page(environ: WSGIEnvironment) -> bool:
    """The header alone would let anyone's upload hold up every lesson."""
    is_fragment: bool = environ.get("HTTP_X_FRAGMENT") == "1"
    return is_fragment and environ["PATH_INFO"].startswith(_LIVE_PAGES)


def raise_if_body_was_lost() -> None:
    """Run before each request, so that a full disk gets the same page here as anywhere else."""
    if error := request.environ.get(_BODY_ERROR):
        raise error

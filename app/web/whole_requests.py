"""Receiving each request whole before it takes one of the application's few turns.

Granian hands a request over as soon as its headers arrive. Without this, a few uploads stalled on
bad Wi-Fi would take every turn, and a form that was cut short would pass for a complete one.
"""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_content_length

_MOST_IN_MEMORY = 256 * 1024
_CHUNK_BYTES = 64 * 1024
_BODY_ERROR = "hangman.body_error"


class WholeRequests:
    """WSGI middleware. `max_bytes` must be more than `app` takes, so that it does the refusing."""

    def __init__(self, app: WSGIApplication, *, max_bytes: int) -> None:
        self._app = app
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
            return self._app(environ, start_response)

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


def raise_if_body_was_lost() -> None:
    """Run before each request, so that a full disk gets the same page here as anywhere else."""
    if error := request.environ.get(_BODY_ERROR):
        raise error

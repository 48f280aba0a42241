"""Styles, scripts and fonts, which browsers keep until one of them changes.

The whole folder has one fingerprint, as in /static/3fa9c1d07b52/js/board.js. So a script's imports
and a style sheet's fonts, which are relative, get it too, and no file has to be rewritten.
"""

import hashlib
from functools import cache, partial
from pathlib import Path
from typing import NoReturn

from flask import Flask, abort, current_app, request
from werkzeug import Response
from werkzeug.routing import BaseConverter
from whitenoise import WhiteNoise

from app.paths import STATIC
from app.web.access import Who, open_to

_FINGERPRINT_LENGTH = 12
_KEEP_FOR_A_YEAR = "public, max-age=31536000, immutable"


class _FingerprintConverter(BaseConverter):
    regex = f"[0-9a-f]{{{_FINGERPRINT_LENGTH}}}"


def serve_static_files(app: Flask) -> None:
    """Replace Flask's own view, so that `url_for("static", filename=...)` works as usual.

    WhiteNoise runs inside the view, so files are compressed and protected just as pages are.
    """
    files = WhiteNoise(_not_found, STATIC, autorefresh=app.debug, allow_all_origins=False)
    send = open_to(Who.ANYONE)(partial(_send, files))
    app.url_map.converters["fingerprint"] = _FingerprintConverter
    app.add_url_rule("/static/<fingerprint:fingerprint>/<path:filename>", "static", send)
    app.add_url_rule("/static/<path:filename>", "static_without_fingerprint", send)
    app.url_defaults(_add_fingerprint)


def _send(files: WhiteNoise, filename: str, fingerprint: str = "") -> Response:
    environ = request.environ | {"PATH_INFO": "/" + filename.encode().decode("latin-1")}
    response = Response.from_app(files, environ, buffered=True)
    # A page from before an upgrade still gets its files, but they must not be kept under its name.
    is_current = fingerprint == _fingerprint()
    response.headers["Cache-Control"] = _KEEP_FOR_A_YEAR if is_current else "no-cache"
    response.set_etag(_fingerprint(), weak=True)
    response.make_conditional(request)
    return response


def _not_found(*_: object) -> NoReturn:
    abort(404)


def _add_fingerprint(endpoint: str, values: dict[str, object]) -> None:
    if endpoint == "static":
        values["fingerprint"] = _fingerprint()


def _fingerprint() -> str:
    if current_app.debug:
        _hash_of.cache_clear()  # so that an edit shows without a restart
    return _hash_of(STATIC)[:_FINGERPRINT_LENGTH]


@cache
def _hash_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        name, content = path.relative_to(folder).as_posix(), path.read_bytes()
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()

"""Styles, scripts and fonts: compressed once, and kept by browsers until one of them changes.

The whole folder has one fingerprint, as in /static/3fa9c1d07b52/js/board.js. So a script's imports
and a style sheet's fonts, which are relative, get it too, and no file has to be rewritten.
"""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, current_app, request
from werkzeug.routing import BaseConverter

from app.paths import STATIC
from app.web.compression import accepts_gzip, send_gzipped

_FINGERPRINT_LENGTH = 12
_KEEP_FOR_A_YEAR = "public, max-age=31536000, immutable"
# Fonts are compressed already, and shrink by less than this.
_WORTHWHILE_SHARE = 0.9
# Windows takes types from its registry, which can call a script text/plain.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}


@dataclass(frozen=True)
class _File:
    mimetype: str
    content: bytes
    gzipped: bytes


@dataclass(frozen=True)
class _Folder:
    fingerprint: str
    files: dict[str, _File]


class _FingerprintConverter(BaseConverter):
    regex = f"[0-9a-f]{{{_FINGERPRINT_LENGTH}}}"


def serve_static_files(app: Flask) -> None:
    """In place of Flask's own view, so `url_for("static", filename=...)` works as usual."""
    app.url_map.converters["fingerprint"] = _FingerprintConverter
    app.add_url_rule("/static/<fingerprint:fingerprint>/<path:filename>", "static", _send)
    app.add_url_rule("/static/<path:filename>", "static_without_fingerprint", _send)
    app.url_defaults(_add_fingerprint)


def _add_fingerprint(endpoint: str, values: dict[str, object]) -> None:
    if endpoint == "static":
        values["fingerprint"] = _folder().fingerprint


def _send(filename: str, fingerprint: str = "") -> Response:
    folder = _folder()
    file = folder.files.get(filename) or abort(404)
    response = Response(file.content, mimetype=file.mimetype)
    # A page from before an upgrade still gets its files, but they must not be kept under its name.
    is_current = fingerprint == folder.fingerprint
    response.headers["Cache-Control"] = _KEEP_FOR_A_YEAR if is_current else "no-cache"
    response.vary.add("Accept-Encoding")
    if accepts_gzip() and len(file.gzipped) < _WORTHWHILE_SHARE * len(file.content):
        send_gzipped(response, file.gzipped)
    response.set_etag(folder.fingerprint, weak=True)
    response.make_conditional(request)
    return response


def _folder() -> _Folder:
    if current_app.debug:
        _read_folder.cache_clear()  # so that an edit shows without a restart
    return _read_folder(STATIC)


@cache
def _read_folder(root: Path) -> _Folder:
    digest, files = hashlib.sha256(), {}
    for path in sorted(path for path in root.rglob("*") if path.is_file()):
        name, content = path.relative_to(root).as_posix(), path.read_bytes()
        digest.update(f"{name} {len(content)} ".encode() + content)
        files[name] = _File(_type_of(path), content, gzip.compress(content, mtime=0))
    return _Folder(digest.hexdigest()[:_FINGERPRINT_LENGTH], files)


def _type_of(path: Path) -> str:
    return _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"

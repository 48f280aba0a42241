"""Sending text compressed, because a whole class shares one Wi-Fi access point."""

import gzip
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

# Anything smaller fits in one packet as it is.
_WORTH_COMPRESSING_BYTES = 1400
# A page is compressed for each request. The slowest level would save only a tenth more.
_FASTEST = 1


def accepts_gzip() -> bool:
    return _allows_gzip(request.headers.get("Accept-Encoding", ""))


def send_gzipped(response: Response, gzipped: bytes) -> None:
    response.set_data(gzipped)
    response.content_encoding = "gzip"


def compress_page(response: Response) -> Response:
    page = response.get_data() if response.mimetype == "text/html" else b""
    if len(page) >= _WORTH_COMPRESSING_BYTES:
        response.headers.add("Vary", "Accept-Encoding")
        if accepts_gzip():
            send_gzipped(response, gzip.compress(page, _FASTEST, mtime=0))
    return response


@lru_cache(maxsize=16)
def _allows_gzip(accept_encoding: str) -> bool:
    return parse_accept_header(accept_encoding).quality("gzip") > 0

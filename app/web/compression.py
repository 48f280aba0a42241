"""Sending text compressed, because a whole class shares one Wi-Fi access point."""

import gzip

from flask import Response, request

# Anything smaller fits in one packet as it is.
_WORTH_COMPRESSING_BYTES = 1400
# A page is compressed for each request. The slowest level would save only a tenth more.
_FASTEST = 1


def accepts_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def send_gzipped(response: Response, gzipped: bytes) -> None:
    response.set_data(gzipped)
    response.content_encoding = "gzip"


def compress_page(response: Response) -> Response:
    if response.mimetype != "text/html" or len(response.data) < _WORTH_COMPRESSING_BYTES:
        return response
    response.vary.add("Accept-Encoding")
    if accepts_gzip():
        send_gzipped(response, gzip.compress(response.data, _FASTEST, mtime=0))
    return response

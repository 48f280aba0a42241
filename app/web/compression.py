"""Sending text compressed, because a whole class shares one Wi-Fi access point."""

from flask import Flask, Response, request
from flask_compress import Compress

_SETTINGS = {
    "COMPRESS_MIMETYPES": ["text/html", "text/css", "text/javascript", "image/svg+xml"],
    # Over plain http, as on a teacher's laptop, browsers accept nothing newer.
    "COMPRESS_ALGORITHM": ["gzip"],
    # A page is compressed for each request. The slowest level would save only a tenth more.
    "COMPRESS_LEVEL": 1,
    # Anything smaller fits in one packet as it is.
    "COMPRESS_MIN_SIZE": 1400,
    "COMPRESS_STREAMS": False,
    "COMPRESS_EVALUATE_CONDITIONAL_REQUEST": False,
    # Registered below instead: alone, it would compress a range, and take "gzip;q=0" for a yes.
    "COMPRESS_REGISTER": False,
}


def compress_text(app: Flask) -> None:
    app.config.update(_SETTINGS)
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        if response.status_code != 200:
            return response
        response.headers.add("Vary", "Accept-Encoding")
        return compressor.after_request(response) if request.accept_encodings["gzip"] else response

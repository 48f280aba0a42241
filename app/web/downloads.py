"""Files to save."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from flask import Response, stream_with_context

from app.web.translation import Translatable, translate

# Windows allows none of the signs in a file's name, and a header can hold no control character.
_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f]+')


def csv_download(title: Translatable, content: bytes | Iterator[bytes]) -> Response:
    """Content that comes in pieces is sent as it is made."""
    name = (_UNFIT_FOR_A_NAME.sub(" ", translate(title)).strip(" .") or "hangman") + ".csv"
    body = content if isinstance(content, bytes) else stream_with_context(content)
    response = Response(body, mimetype="text/csv", headers={"Cache-Control": "no-store"})
    in_header = {"filename": name} if name.isascii() else {"filename*": f"UTF-8''{quote(name)}"}
    response.headers.set("Content-Disposition", "attachment", **in_header)
    return response

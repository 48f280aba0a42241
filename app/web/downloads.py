"""Files to save."""

import io
import re

from flask import Response, send_file

# Windows allows none of the signs in a file's name, and a header can hold no control character.
_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f]+')


def csv_download(title: str, content: bytes) -> Response:
    name = _UNFIT_FOR_A_NAME.sub(" ", title).strip(" .") or "hangman"
    response = send_file(
        io.BytesIO(content), "text/csv", as_attachment=True, download_name=f"{name}.csv"
    )
    response.headers["Cache-Control"] = "no-store"
    return response

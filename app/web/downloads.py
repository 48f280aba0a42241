"""Files to save: tables as CSV or for Excel, and JSON."""

import json
import re
from itertools import islice
from urllib.parse import quote

from flask import Response, stream_with_context

from app.sentences import plural
from app.services.errors import Refused
from app.web.translation import Translatable, translate
from app.words.reading import MAX_ENTRIES
from app.words.spreadsheet import Table, csv_chunks, xlsx_bytes

# Enough for the longest list. A workbook is far slower to write than CSV, and is sent only whole.
MOST_XLSX_ROWS = MAX_ENTRIES

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Windows allows none of the signs in a file's name, and a header can hold no control character.
_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f]+')


def download(title: Translatable, kind: str, table: Table) -> Response:
    """The table as a file to save. Its `kind` is csv or xlsx."""
    response = _as_xlsx(table) if kind == "xlsx" else _as_csv(table)
    return _as_attachment(response, title, kind)


def download_json(title: Translatable, content: object) -> Response:
    """Laid out to be read. A date or a time is written as text."""
    text = json.dumps(content, ensure_ascii=False, indent=2, default=str)
    return _as_attachment(Response(text, mimetype="application/json"), title, "json")


def _as_attachment(response: Response, title: Translatable, kind: str) -> Response:
    name = (_UNFIT_FOR_A_NAME.sub(" ", translate(title)).strip(" .") or "hangman") + f".{kind}"
    in_header = {"filename": name} if name.isascii() else {"filename*": f"UTF-8''{quote(name)}"}
    response.headers.set("Content-Disposition", "attachment", **in_header)
    return response


def _as_csv(table: Table) -> Response:
    """Sent as it is made, so it may be of any length."""
    return Response(stream_with_context(csv_chunks(*table)), mimetype="text/csv")


def _as_xlsx(table: Table) -> Response:
    rows = list(islice(table.rows, MOST_XLSX_ROWS + 1))
    if len(rows) > MOST_XLSX_ROWS:
        reason = plural(
            "A download for Excel can have at most %(num)s row. Go back and download this as CSV.",
            "A download for Excel can have at most %(num)s rows. Go back and download this as CSV.",
            MOST_XLSX_ROWS,
        )
        raise Refused("kind", reason)
    return Response(xlsx_bytes(table.header, rows), mimetype=_XLSX)

"""Lists that this game wrote, which are read exactly as they stand."""

import re

from app.words.reading.results import Line, Table
from app.words.reading.splitting import Separator
from app.words.spreadsheet import EXPORT_HEADER, unguarded

# A spreadsheet may have saved the file again with another delimiter.
_HEADER = re.compile('"?{}"?([,;\t])"?{}'.format(*EXPORT_HEADER))


def recognises(lines: list[Line]) -> bool:
    return bool(lines and _HEADER.match(lines[0].text))


def read(lines: list[Line]) -> Table:
    delimiter = _HEADER.findall(lines[0].text)[0]
    header, *rows = Separator("", "", delimiter).rows(lines)
    plain = tuple(row._replace(cells=tuple(map(unguarded, row.cells))) for row in rows)
    return Table(plain, header.cells, is_structured=True)


def is_export(table: Table) -> bool:
    return table.is_structured and table.header[:2] == EXPORT_HEADER

"""Excel workbooks."""

import re
import warnings
from io import BytesIO
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from app.pauses import FileWithPauses
from app.words.reading.archive import failure_as_damage
from app.words.reading.controls import Choices
from app.words.reading.formats.number_formats import formatted
from app.words.reading.limits import DamagedFile, TooMuchInside
from app.words.reading.results import Table
from app.words.reading.sheets import Workbook

# openpyxl makes up the empty rows and cells before each real one, so a stray cell in a far corner
# costs a million rows. These allow for a few such cells.
_MOST_ROWS_WALKED = 4_000_000
_MOST_CELLS_WALKED = 20_000_000
# It also builds a slow, large object for each element that is not part of a cell.
_NOT_OF_A_CELL = re.compile(rb"<(?!/|(?:\w{1,9}:)?(?:row|c|v|f|is|si|r|t)\b)")
_MOST_NOT_OF_A_CELL = 150_000

# It warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")


def read(file: BytesIO, choices: Choices) -> Table:
    if any(islice(_NOT_OF_A_CELL.finditer(file.getvalue()), _MOST_NOT_OF_A_CELL, None)):
        raise TooMuchInside
    return _workbook_in(FileWithPauses(file.getvalue())).table(choices)


@failure_as_damage()
def _workbook_in(file: BytesIO) -> Workbook:
    sheets: list[Any] = openpyxl.load_workbook(
        file, read_only=True, data_only=True, keep_links=False
    ).worksheets
    if not sheets:
        raise DamagedFile
    workbook, rows_walked, cells_walked = Workbook(), 0, 0
    for sheet in sheets:
        workbook.add_sheet(sheet.title, is_hidden=sheet.sheet_state != "visible")
        # Some programs state too small a size, and openpyxl would drop the cells outside it.
        sheet.reset_dimensions()
        for line, cells in enumerate(sheet.iter_rows(), 1):
            rows_walked, cells_walked = rows_walked + 1, cells_walked + len(cells)
            if rows_walked > _MOST_ROWS_WALKED or cells_walked > _MOST_CELLS_WALKED:
                raise TooMuchInside
            if cells:
                texts = {at: _as_shown(it) for at, it in enumerate(cells) if it.value is not None}
                workbook.add_row(line, texts)
    return workbook


def _as_shown(cell: Any) -> str:
    match cell.value:
        case str():
            return "" if cell.data_type == "e" else unescape(cell.value)
        case bool():  # Excel turns the typed words "true" and "false" into these.
            return "TRUE" if cell.value else "FALSE"
        case _:
            return formatted(cell.value, cell.number_format)

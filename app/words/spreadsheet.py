"""Writing tables that open cleanly in a spreadsheet, and lists that read back unchanged."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from string import ascii_uppercase
from typing import NamedTuple

from app.engine.languages import ENGLISH
from app.pauses import with_pauses
from app.words.word_list import Entry

# The readers know this header, and take what stands under it exactly as written.
EXPORT_HEADER = ("Hangman word", "Clue")
EXPORT_EXTRAS = ("Note", "Group", "Language")
_ROWS_AT_A_TIME = 2000

# Text that only looks guarded is guarded again, so that removing one apostrophe is always right.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|[\t\r]")
# What XML cannot hold, which a workbook writes as _x001B_, and the _ of text that looks like that.
_UNFIT_FOR_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_COLUMN_WIDTH = 18


class Table(NamedTuple):
    header: Sequence[str]
    rows: Iterator[Sequence[object]]  # made as they are read


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    return b"".join(csv_chunks(header, rows))


def csv_chunks(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """CSV with a byte-order mark, without which Excel garbles every accent."""
    yield codecs.BOM_UTF8
    remaining = chain([header], rows)
    while batch := list(islice(remaining, _ROWS_AT_A_TIME)):
        output = io.StringIO()
        csv.writer(output).writerows(
            [_guarded(cell) if cell and isinstance(cell, str) else cell for cell in row]
            for row in batch
        )
        yield output.getvalue().encode()


def xlsx_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """An Excel workbook, in which text is always text, so it needs no guarding apostrophe."""
    # Imported when needed, so that commands start without it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def as_cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, _UNFIT_FOR_XML.sub(_escaped, value))
        cell.data_type = "s"  # or openpyxl would take "=1+1" for a formula, and "#N/A" for an error
        return cell if value else None

    workbook, file = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"
    for column in ascii_uppercase[: len(header)]:
        sheet.column_dimensions[column].width = _COLUMN_WIDTH
    for row in with_pauses(chain([header], rows)):
        sheet.append([as_cell(value) for value in row])
    workbook.save(file)
    return file.getvalue()


def export_table(entries: Sequence[Entry], language: str = ENGLISH.code) -> Table:
    """The words and clues, then a column for notes, groups or a language if there is any."""
    extras = (
        [entry.note for entry in entries],
        [entry.group for entry in entries],
        # On every row, so that sorting or deleting rows in a spreadsheet cannot lose it.
        ["" if language == ENGLISH.code else language] * len(entries),
    )
    used = {name: cells for name, cells in zip(EXPORT_EXTRAS, extras, strict=True) if any(cells)}
    words, clues = [entry.word for entry in entries], [entry.clue for entry in entries]
    return Table((*EXPORT_HEADER, *used), zip(words, clues, *used.values(), strict=True))


def export_csv(entries: Sequence[Entry], language: str = ENGLISH.code) -> bytes:
    return csv_bytes(*export_table(entries, language))


def as_text(entries: Iterable[Entry]) -> str:
    """A word a line, then a tab and its clue if it has one."""
    return "\n".join(f"{entry.word}\t{entry.clue}".rstrip("\t") for entry in entries)


def unguarded(cell: str) -> str:
    """A cell as it was before `csv_bytes` wrote it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _escaped(character: re.Match[str]) -> str:
    return f"_x{ord(character[0]):04X}_"


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell

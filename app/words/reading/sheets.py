"""What the spreadsheet formats share: gathering cells, and choosing a sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.column_names import is_header
from app.words.reading.controls import Choices, Control, clipped
from app.words.reading.formats import quiz
from app.words.reading.formats.plain import read_lines
from app.words.reading.limits import MAX_CELLS, MAX_CHARACTERS, MAX_ROWS, TooMuchInside, limited
from app.words.reading.results import Line, Row, Table
from app.words.spreadsheet import EXPORT_HEADER

_MAX_SHEETS = 500
# With this among the choices, every visible sheet is read, under a row that holds its name.
JOIN_SHEETS = "join_sheets"
SHEET_NAME_LINE = 0


@dataclass
class Sheet:
    name: str
    is_hidden: bool
    rows: list[Row] = field(default_factory=list)


class Workbook:
    """Counts what it is given, because a small file can repeat one cell a billion times."""

    def __init__(self) -> None:
        self._sheets: list[Sheet] = []
        self._cells = self._characters = 0

    def add_sheet(self, name: str, is_hidden: bool) -> None:
        if len(self._sheets) == _MAX_SHEETS:
            raise TooMuchInside
        self._sheets.append(Sheet(clipped(tidy(name)), is_hidden))

    def add_row(self, line: int, texts: dict[int, str], times: int = 1) -> None:
        """Add the texts, by column, to the latest sheet."""
        if not texts or not self._sheets:
            return
        rows = self._sheets[-1].rows
        # One row past the limit is enough to refuse the sheet, should it be the chosen one.
        times = min(times, MAX_ROWS + 1 - len(rows))
        if times < 1:
            return
        width = max(texts) + 1
        self._count(width * times, sum(map(len, texts.values())) * times)
        row = Row.of(line, *(texts.get(column, "") for column in range(width)))
        if any(row.cells):
            rows.append(row)
            rows.extend(row._replace(line=line + offset) for offset in range(1, times))

    def table(self, choices: Choices) -> Table:
        sheets = {str(place): sheet for place, sheet in enumerate(self._sheets, 1) if sheet.rows}
        if not sheets:
            return Table(())
        control = _sheet_control(sheets).overruled_by(choices)
        if JOIN_SHEETS in choices:
            return Table(tuple(limited(_joined(sheets.values()))))
        table = _table_of(limited(sheets[control.chosen].rows))
        return replace(table, controls=(control, *table.controls)) if len(sheets) > 1 else table

    def _count(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            raise TooMuchInside


def _joined(sheets: Iterable[Sheet]) -> Iterator[Row]:
    for sheet in sheets:
        if not sheet.is_hidden:
            yield Row.of(SHEET_NAME_LINE, sheet.name or "?")
            yield from sheet.rows


def _table_of(rows: list[Row]) -> Table:
    if rows[0].cells[:2] == EXPORT_HEADER:
        return Table(tuple(rows[1:]), rows[0].cells, is_structured=True)
    if questions := quiz.read_rows(rows):
        return questions
    if any(len(row.filled) > 1 for row in rows):
        return Table(tuple(rows))
    # A single column often holds whole pasted lines: "otter - swims in rivers".
    return read_lines([Line(row.line, row.filled[0]) for row in rows])


def _sheet_control(sheets: dict[str, Sheet]) -> Control:
    visible = {place: sheet for place, sheet in sheets.items() if not sheet.is_hidden} or sheets
    chosen = _likeliest(visible)
    guess = sentence(
        "Several sheets have something in them; “%(sheet)s” was read.", sheet=sheets[chosen].name
    )
    options = tuple((place, sheet.name) for place, sheet in sheets.items())
    return Control("sheet", sentence("Sheet"), options, chosen, guess if len(visible) > 1 else None)


def _likeliest(sheets: dict[str, Sheet]) -> str:
    """The first with a header over some rows, or else the first that is not just a few notes."""
    for place, sheet in sheets.items():
        if any(is_header(row.cells) for row in sheet.rows[:-1][:10]):
            return place
    sizes = {place: sum(len(row.filled) for row in it.rows[:20]) for place, it in sheets.items()}
    largest = max(sizes.values())
    return next(place for place, size in sizes.items() if size > largest * 2 / 3)

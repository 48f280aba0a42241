"""Cutting lines into cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.pauses import with_pauses
from app.sentences import Sentence
from app.words.reading.limits import MAX_CELLS, TooManyEntries, TooMuchInside
from app.words.reading.results import Line, Row, tidy_cell

BRACKETED = r"\([^()]*+\)|\[[^\[\]]*+\]"

_FURTHEST_SEPARATOR = 2000
_QUOTED = r'[ \xa0]*+"((?:[^"]++|"")*+)"[ \xa0]*+'
_WHOLLY_QUOTED = re.compile(_QUOTED)


@dataclass(frozen=True)
class Separator:
    """A one-character `delimiter` between cells, or a `pattern` between word and clue.

    With both, whatever matches the pattern stands for the delimiter.
    """

    value: str
    label: Sentence | str
    delimiter: str = ""
    pattern: str = ""

    def find(self, text: str) -> re.Match[str] | None:
        return re.search(self.pattern or re.escape(self.delimiter), text)

    def rows(self, lines: list[Line], width: int = 0) -> list[Row]:
        """The rows with anything in them. Cells past a `width` go back into the last one."""
        if self.delimiter and self.pattern:
            lines = [
                it._replace(text=re.sub(self.pattern, self.delimiter, it.text)) for it in lines
            ]
        if self.delimiter and lines:
            rows = _delimited_rows(lines, self.delimiter, width)
        else:
            rows = _paired_rows(lines, self.pattern)
        return [row for row in rows if any(row.cells)]


def _paired_rows(lines: list[Line], pattern: str) -> Iterator[Row]:
    # Brackets are matched only to be stepped over: "run (past: ran) - to move fast".
    finder = re.compile(f"{BRACKETED}|(?P<separator>{pattern or '(?!)'})")
    for line in with_pauses(lines):
        cells = _pair(line.text.strip(), finder) if pattern else (line.text,)
        tidied = tuple(tidy_cell(_unquoted(cell)) for cell in cells)
        yield Row(line.number, tidied, line.text, line.style)


def _pair(text: str, finder: re.Pattern[str]) -> tuple[str, ...]:
    if "\t" in text and finder.fullmatch("\t"):
        return tuple(text.split("\t", 1))
    if not _WHOLLY_QUOTED.fullmatch(text):
        for found in finder.finditer(text, 1, _FURTHEST_SEPARATOR):
            if found["separator"]:
                return text[: found.start()], text[found.end() :]
    return (text,)


def _unquoted(cell: str) -> str:
    found = _WHOLLY_QUOTED.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell


def _delimited_rows(lines: list[Line], delimiter: str, width: int) -> Iterator[Row]:
    text = "\n".join(line.text for line in lines)
    if text.count(delimiter) > MAX_CELLS:
        raise TooMuchInside if len(lines) > 1 else TooManyEntries
    place = 0
    for source, cells in with_pauses(_records(text, delimiter)):
        while cells and not cells[-1].strip():
            cells.pop()
        if 0 < width < len(cells):
            cells[width - 1 :] = [delimiter.join(cells[width - 1 :])]
        yield Row(lines[place].number, tuple(map(tidy_cell, cells)), source, lines[place].style)
        place += source.count("\n") + 1


def _records(text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    """CSV, except that a quote which does not enclose a whole cell is only a quote.

    Quizlet never escapes its quotes, and the csv module would drop them or swallow the next lines.
    """
    ends = re.escape(delimiter) + r"\n"
    cell = re.compile(rf"(?:{_QUOTED}|([^{ends}]*+))([{ends}]|\Z)")
    start, cells = 0, []
    for found in cell.finditer(text):
        enclosed, bare, ending = found.groups()
        cells.append(bare if enclosed is None else enclosed.replace('""', '"'))
        if ending != delimiter:
            yield text[start : found.start(3)], cells
            start, cells = found.end(), []
        if not ending:
            return

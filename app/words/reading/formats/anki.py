"""Anki's "Notes in Plain Text", which open with `#key:value` lines that describe the columns."""

import re
from dataclasses import replace
from itertools import takewhile

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.results import Line, Row, Skipped, Table
from app.words.reading.separators import known_separator, likeliest_separator, masked
from app.words.reading.splitting import Separator

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*)",
    re.IGNORECASE,
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*+)\}\}")


def recognises(lines: list[Line]) -> bool:
    return any(_SETTING.match(line.text) for line in _preamble(lines))


def read(lines: list[Line]) -> Table:
    preamble = _preamble(lines)
    notes = lines[len(preamble) :]
    matches = {line: _SETTING.match(line.text) for line in preamble}
    settings = {it[1].lower(): it[2] for it in matches.values() if it}
    comments = [Row.of(line.number, line.text) for line, it in matches.items() if not it]
    separator = _separator(settings.get("separator", ""), notes)
    rows = separator.rows(notes)
    roles = _column_roles(settings)
    names = separator.rows([Line(0, settings.get("columns", ""))])
    return Table(
        rows=tuple(_uncovered(_fields_only(row, roles)) for row in rows),
        header=_fields_only(names[0], roles).cells if names else (),
        skipped=tuple(Skipped.of(row, sentence("This is a comment.")) for row in comments),
        title=_deck(settings, rows, roles),
        is_structured=True,
        is_html={"true": True, "false": False}.get(_value(settings.get("html", "")).lower()),
    )


def _preamble(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: line.text.startswith("#"), lines))


def _value(setting: str) -> str:
    # A spreadsheet pads every line to the width of the table.
    return setting.strip(" \t,;")


def _separator(setting: str, notes: list[Line]) -> Separator:
    named = known_separator(_value(setting) or setting[:1])
    if named and named.value == "colon":
        return replace(named, delimiter=":")
    return named or likeliest_separator([masked(line) for line in notes[:200]])


def _column_roles(settings: dict[str, str]) -> dict[int, str]:
    """The columns that hold a deck, note type, tags or id, and so are not fields."""
    return {
        int(_value(number)) - 1: key.removesuffix(" column")
        for key, number in settings.items()
        if key.endswith(" column") and re.fullmatch("[1-9][0-9]{0,2}", _value(number))
    }


def _fields_only(row: Row, roles: dict[int, str]) -> Row:
    cells = tuple("" if index in roles else cell for index, cell in enumerate(row.cells))
    return Row(row.line, cells, " ".join(cells) if any(cells) else row.text)


def _uncovered(row: Row) -> Row:
    """A cloze note's first gap is the word, and its sentence is the clue."""
    for index, cell in enumerate(row.cells):
        if gap := _CLOZE.search(cell):
            sentence = cell.replace(gap[0], "…")
            clue = tidy(_CLOZE.sub(_answer, sentence))
            return row._replace(cells=(*row.cells[:index], tidy(_answer(gap)), clue))
    return row


def _answer(gap: re.Match[str]) -> str:
    return gap[1].partition("::")[0]


def _deck(settings: dict[str, str], rows: list[Row], roles: dict[int, str]) -> str:
    column = next((index for index, role in roles.items() if role == "deck"), None)
    path = _value(settings.get("deck", "")) or (rows[0].cell(column) if rows else "")
    return tidy(path.rpartition("::")[2])

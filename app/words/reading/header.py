"""Finding the header, and lifting it off the table with whatever stands above it."""

from collections.abc import Sequence
from dataclasses import replace

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.column_names import MAIN_ROLES, WORD_NAMES, is_header, plain_name, role_of
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.headings import (
    clear_headings,
    is_pattern_of,
    names_a_group,
    names_a_section,
    title_among,
)
from app.words.reading.results import Row, Skipped, Style, Table

_ROWS_SEARCHED = 12
# A first row with this many signs of being a header is asked about, taken as one, or beyond doubt.
_POSSIBLE, _LIKELY, _CERTAIN = 2, 3, 4
_OPTIONS = ((YES, sentence("Names the columns")), (NO, sentence("Is part of the list")))
# Column names that could as well start a list of opposites.
_OPPOSITES = {"question", "answer", "front", "back", "réponse", "pregunta", "respuesta"}


def lift_header(table: Table, choices: Choices, *, is_typed: bool) -> Table:
    """`is_typed` says that the cells were parted as in prose, which seldom has a header."""
    if not table.rows:
        return table
    place = _likeliest_place(table.rows[: _ROWS_SEARCHED + 4])
    row = table.rows[place]
    signs = _signs_of_header(row, table.rows[place + 1 : place + 50], is_typed)
    control = Control("header", sentence("First row"), _OPTIONS, YES if signs >= _LIKELY else NO)
    if _POSSIBLE <= signs < _CERTAIN:
        shown = clipped(tidy(", ".join(row.filled)))
        text = sentence("Does “%(row)s” name the columns, or is it part of the list?", row=shown)
        taken = sentence(
            "The first row, “%(row)s”, was taken as a header, not as a word.", row=shown
        )
        kept = sentence(
            "The first row, “%(row)s”, was taken as a word, but it may be a header.", row=shown
        )
        control = control.asking(text, *((taken, NO) if signs == _LIKELY else (kept, YES)))
    control = control.overruled_by(choices)
    table = table.with_control(control)
    return _lifted(table, place) if control.chosen == YES else table


def names_groups(row: Row, below: Sequence[Row]) -> bool:
    """Whether each cell is a week, topic or spelling pattern, with its words down the column."""
    columns = [(name, at) for at, name in enumerate(row.cells[:50]) if name]
    return len(columns) > 1 and all(
        _heads_a_group(name, [word for it in below for word in it.cell(at)[:200].split()])
        for name, at in columns
    )


def _heads_a_group(name: str, words: list[str]) -> bool:
    if names_a_section(name) or name.lower().endswith(" group") or is_pattern_of(name, words):
        return True
    return names_a_group(name) and not role_of(name) and any(map(str.islower, words))


def _lifted(table: Table, place: int) -> Table:
    above, header, below = table.rows[:place], table.rows[place], table.rows[place + 1 :]
    repeats = [row for row in below if row.cells == header.cells]
    skipped = [Skipped.of(row, sentence("This stands above the header.")) for row in above]
    skipped += [Skipped.of(row, sentence("This repeats the header.")) for row in repeats]
    # "Week 2" just above the header still names the first group.
    kept = [row for row in above[-1:] if len(row.filled) == 1 and names_a_section(row.filled[0])]
    return replace(
        table,
        header=header.cells,
        rows=(*kept, *(row for row in below if row.cells != header.cells)),
        skipped=(*table.skipped, *(it for it in skipped if not kept or it.line != kept[0].line)),
        title=table.title or title_among(above),
    )


def _likeliest_place(rows: Sequence[Row]) -> int:
    """Known names under nothing but titles and notes, or else the first row that is no title."""
    headings = clear_headings(rows)
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        if is_header(row.cells) or names_groups(row, rows[place + 1 :]):
            is_apart = 0 < place <= 5 and rows[place - 1].line < row.line - 1
            if is_apart or all(
                at in headings or len(it.filled) < len(row.filled) or it.filled[0].endswith(":")
                for at, it in enumerate(rows[:place])
            ):
                return place
    if len(rows) > 1 and rows[1].line > rows[0].line + 1 and len(rows[0].filled) == 1:
        headings |= set() if role_of(rows[0].filled[0]) else {0}
    return next((place for place in range(len(rows)) if place not in headings), 0)


def _signs_of_header(row: Row, below: Sequence[Row], is_typed: bool) -> int:
    names = row.filled[:50]
    if row.style is Style.LIST_ITEM:
        return 0
    if names_groups(row, below) and below:
        return _CERTAIN
    initials = [cell[0] for it in below for cell in it.filled[:10]]
    has_capitals = all(name[0].isupper() for name in names)
    capitals_below = sum(map(str.isupper, initials)) / max(len(initials), 1)
    if is_header(row.cells):
        are_words = all(cell.isalpha() for it in below for cell in it.filled[:10])
        looks_alike = below and are_words and has_capitals == (capitals_below > 0.8)
        if looks_alike and is_typed and any(role_of(name) not in MAIN_ROLES for name in names):
            return _POSSIBLE
        if looks_alike and {plain_name(name) for name in names} <= _OPPOSITES:
            return _POSSIBLE if is_typed or plain_name(names[0]) != "front" else _LIKELY
        return _CERTAIN
    if not below or any(len(name.split()) > 3 or names_a_section(name) for name in names):
        return 0
    stands_out = has_capitals and len(below) > 1 and capitals_below <= 0.2
    named = [name for name in names if len(name) > 2 and role_of(name) in MAIN_ROLES]
    says_words = plain_name(names[0]) in WORD_NAMES
    if len(names) == 1:
        return _LIKELY + stands_out if says_words else _LIKELY * (bool(named) and stands_out)
    if (named and (has_capitals or (says_words and len(named) == 1))) or stands_out:
        return _LIKELY - is_typed
    return _POSSIBLE if named and not is_typed else 0

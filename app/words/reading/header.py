"""Finding the header, and lifting it off the table with whatever stands above it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.sentences import Sentence, sentence
from app.words.reading.column_names import WORD_NAMES, Role, is_header, plain_name, role_of
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.headings import is_heading, names_a_section, title_among
from app.words.reading.results import Row, Skipped, Style, Table

_ROWS_SEARCHED = 12
_OPTIONS = ((YES, sentence("Names the columns")), (NO, sentence("Is part of the list")))


def lift_header(table: Table, choices: Choices, more_names: Collection[str]) -> Table:
    if not table.rows:
        return table
    place = None if table.is_word_run else _certain_header(table.rows, more_names)
    if place is None:
        place = _first_full_row(table.rows)
        chosen, guess = (NO, None) if table.is_word_run else _judge(table.rows[place:])
    else:
        chosen, guess = YES, None
    control = Control("header", sentence("First row"), _OPTIONS, chosen, guess).overruled_by(
        choices
    )
    table = replace(table, controls=(*table.controls, control))
    return _lifted(table, place) if control.chosen == YES else table


def _lifted(table: Table, place: int) -> Table:
    above, header, below = table.rows[:place], table.rows[place], table.rows[place + 1 :]
    skipped = [Skipped.of(row, sentence("This stands above the header.")) for row in above]
    skipped += [
        Skipped.of(it, sentence("This repeats the header."))
        for it in below
        if it.cells == header.cells
    ]
    return replace(
        table,
        header=header.cells,
        rows=tuple(row for row in below if row.cells != header.cells),
        skipped=(*table.skipped, *skipped),
        title=table.title or title_among(above),
    )


def _certain_header(rows: Sequence[Row], more_names: Collection[str]) -> int | None:
    known = {plain_name(name) for name in more_names}
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        is_named = is_header(row.cells) or any(plain_name(it) in known for it in row.filled[:50])
        if is_named and row.style is not Style.LIST_ITEM and _is_preamble(rows[:place], row):
            return place
    return None


def _is_preamble(above: Sequence[Row], header: Row) -> bool:
    """Whether the rows above could be titles and notes.

    If they look like cards, then so is `header`: "question, answer" in a list of opposites.
    """
    if not above:
        return True
    if len(above) <= 5 and above[-1].line < header.line - 1:
        return True
    return all(
        len(row.filled) < len(header.filled) or is_heading(row) or row.filled[0].endswith(":")
        for row in above
    )


def _first_full_row(rows: Sequence[Row]) -> int:
    """The first row, or the one after it where the first can only be a heading."""
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        is_apart = len(row.filled) == 1 and role_of(row.filled[0]) is None and _has_gap(rows, place)
        if not (is_heading(row) or is_apart):
            return place
    return 0


def _has_gap(rows: Sequence[Row], place: int) -> bool:
    return place == 0 and len(rows) > 1 and rows[1].line > rows[0].line + 1


def _judge(rows: Sequence[Row]) -> tuple[str, Sentence | None]:
    """Whether a doubtful first row is a header, and a warning if that is only a guess."""
    first, below = rows[0], rows[1:50]
    names = first.filled
    is_wordy = any(len(name.split()) > 3 for name in names)
    if first.style is Style.LIST_ITEM or is_wordy or names_a_section(names[0]):
        return NO, None
    shown = clipped(", ".join(names))
    as_header = (
        YES,
        sentence("The first row, “%(row)s”, was taken as a header, not as a word.", row=shown),
    )
    is_named = any(role_of(name) not in (None, Role.OTHER) for name in names if len(name) > 2)
    stands_out = _stands_out(first, below)
    if len(names) == 1:
        if plain_name(names[0]) in WORD_NAMES:
            return (YES, None) if stands_out else as_header
        return as_header if is_named and stands_out else (NO, None)
    if stands_out or (is_named and all(name[0].isupper() for name in names)):
        return as_header
    if is_named:
        return NO, sentence(
            "The first row, “%(row)s”, was taken as a word, but it may be a header.", row=shown
        )
    return NO, None


def _stands_out(first: Row, below: Sequence[Row]) -> bool:
    """Whether the row has capitals throughout, over cells that hardly ever do."""
    initials = [cell[0] for row in below for cell in row.filled[:10]]
    return (
        len(below) >= 2
        and all(name[0].isupper() for name in first.filled)
        and sum(initial.isupper() for initial in initials) <= len(initials) / 5
    )

"""Making pupils of a register's rows, and setting aside titles, totals and teachers."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from app.sentences import Sentence, sentence
from app.words.reading.register import vocabulary
from app.words.reading.register.columns import EVERY_COLUMN, NONE, Column, count_headings
from app.words.reading.register.names import without_note
from app.words.reading.register.rows import MAX_LINES, TooManyLines
from app.words.reading.register.vocabulary import (
    NAME_ROLES,
    Role,
    class_before_names,
    is_class_title,
    role_of,
)
from app.words.reading.results import Row, Style
from app.words.reading.sheets import SHEET_NAME_LINE

_MOST_WORDS_IN_A_NAME = 5
_HEADING = sentence("This looks like a heading or a total.")
_DOUBT = sentence("Check that this is one pupil’s name.")


@dataclass(frozen=True)
class Listed:
    """A pupil as a file lists them, or a line that was not taken for one."""

    name: str
    school_id: str = ""
    class_name: str = ""
    # The rest is for the preview alone.
    line: int = 0
    text: str = ""
    key: str = ""  # made from the text, so that a correction outlasts changes to other lines
    dropped_note: str = ""
    set_aside: Sentence | None = None
    doubt: Sentence | None = None


@dataclass(frozen=True)
class Layout:
    header: Row | None
    name_columns: tuple[int, ...]  # none if each cell is a pupil
    id_column: int | None
    class_column: int | None

    @classmethod
    def of(cls, header: Row | None, columns: Sequence[Column], *chosen: str) -> "Layout":
        """`chosen` are the values of the columns' controls."""
        if chosen[0] == EVERY_COLUMN:
            return cls(header, (), None, None)
        first, last, school_id, school_class = (
            None if it == NONE else int(it) - 1 for it in (*chosen, NONE, NONE, NONE)[:4]
        )
        particle = next((it.place for it in columns if it.role is Role.PARTICLE), None)
        second = next((it.place for it in columns if it.is_second_surname), None)
        parts = dict.fromkeys([first] if last is None else [first, particle, last, second])
        return cls(header, tuple(it for it in parts if it is not None), school_id, school_class)

    def reads(self, column: int) -> bool:
        used = {*self.name_columns, self.id_column, self.class_column}
        return column in used or not self.name_columns

    def fits(self, row: Row, latest_header: Row | None) -> bool:
        """Not if a later header has moved the names, or a stray comma has pushed cells along."""
        if self.header is None or latest_header is None:
            return True
        has_moved = any(latest_header.cell(it) != self.header.cell(it) for it in self.name_columns)
        return not has_moved and not any(row.cells[max(2, len(latest_header.cells)) :])


def listed_in(rows: Sequence[Row], layout: Layout) -> list[Listed]:
    lines: list[Listed] = []
    times = Counter[str]()
    for line in _without_repeats(_lines_of(rows, layout)):
        if len(lines) == MAX_LINES:
            raise TooManyLines
        times[line.text] += 1
        lines.append(replace(line, key=f"{zlib.crc32(line.text.encode()):08x}-{times[line.text]}"))
    return _with_doubts(lines)


def _lines_of(rows: Sequence[Row], layout: Layout) -> Iterator[tuple[Listed, Row]]:
    sheet, title, latest_header = "", "", layout.header
    header_place = rows.index(layout.header) if layout.header else 0
    for place, row in enumerate(rows):
        reason = None
        if row.line == SHEET_NAME_LINE:
            sheet = row.cell(0)
            continue
        if _is_title(rows, place, layout):
            reason, title = sentence("This looks like the name of the class."), row.filled[0]
        elif place < header_place or _is_caption(rows, place):
            reason = sentence("This stands above the header.")
        elif count_headings(row) > 1:
            reason, latest_header = _HEADING, row
        if row != layout.header:
            doubt = None if layout.fits(row, latest_header) else _DOUBT
            for it in _read(row, layout, sheet or title.strip("#: ")):
                yield replace(it, set_aside=reason or _fault_in(it, row, layout), doubt=doubt), row


def _without_repeats(lines: Iterable[tuple[Listed, Row]]) -> Iterator[Listed]:
    """Sets aside a namesake who has the same id or e-mail address."""
    seen = set()
    for it, row in lines:
        identity = it.school_id or next((cell for cell in row.cells if "@" in cell), "")
        is_repeat = identity and not it.set_aside and (it.name, it.class_name, identity) in seen
        seen.add((it.name, it.class_name, identity))
        yield replace(it, set_aside=sentence("This pupil is listed twice.")) if is_repeat else it


def _read(row: Row, layout: Layout, title: str) -> Iterator[Listed]:
    if layout.name_columns:
        parts, notes = zip(*(without_note(row.cell(it)) for it in layout.name_columns), strict=True)
        yield Listed(
            " ".join(filter(None, parts)),
            row.cell(layout.id_column).removeprefix("=").strip("\"'"),  # as Excel guards zeros
            title if layout.class_column is None else row.cell(layout.class_column),
            row.line,
            row.text,
            dropped_note=" ".join(filter(None, notes)),
        )
        return
    label = class_before_names(row.cell(0))
    for column, cell in enumerate(row.cells):
        heading = layout.header.cell(column) if layout.header else ""
        if any(map(str.isalpha, cell)):
            name, note = without_note(cell.removeprefix(f"{label}:").strip())
            class_name = label or (heading if is_class_title(heading) else title)
            yield Listed(name, "", class_name, row.line, cell, dropped_note=note)


def _is_title(rows: Sequence[Row], place: int, layout: Layout) -> bool:
    row = rows[place]
    if len(row.filled) > 1 or row is layout.header:
        return False
    text, below = row.filled[0], rows[place + 1 : place + 3]
    if row.style is Style.HEADING or text.endswith(":") or re.match(r"#(?!\d)", text):
        return True
    name = without_note(text)[0]
    if vocabulary.is_summary(name) or (" " in name and name != text and not is_class_title(name)):
        return False  # "Class average", or "Omar Ali (from class 3)"
    is_set_apart = len(below) == 2 and row.line + 1 < below[0].line == below[1].line - 1
    return is_class_title(text) or (place == 0 and is_set_apart)


def _is_caption(rows: Sequence[Row], place: int) -> bool:
    """A line between a gap and a further header, as over the second part of a Teams report."""
    if len(rows[place].filled) > 1 or not 0 < place < len(rows) - 1:
        return False
    above, row, below = rows[place - 1 : place + 2]
    return above.line + 1 < row.line and role_of(below.filled[0]) in NAME_ROLES


def _fault_in(listed: Listed, row: Row, layout: Layout) -> Sentence | None:
    name = listed.name
    if not any(map(str.isalpha, name)):
        return sentence("There is no name on this line.")
    is_heading = role_of(name) in NAME_ROLES and not any(map(str.isdigit, name))
    is_heading = is_heading and not vocabulary.mentions(name, "also_a_name")
    is_header_again = layout.header is not None and row.cells == layout.header.cells
    if is_heading or is_header_again or vocabulary.is_summary(name):
        return _HEADING
    labels = [name.split()[0], listed.dropped_note.strip("()")]
    labels += [it for at, it in enumerate(row.cells[:100]) if not layout.reads(at)]
    has_honorific = vocabulary.is_only(labels[0], "honorific") and "," not in name
    if has_honorific or any(vocabulary.is_only(label, "staff") for label in labels):
        return sentence("This looks like a teacher.")
    return None


def _with_doubts(lines: list[Listed]) -> list[Listed]:
    """Marks each name that is unlike the others."""
    lengths = [len(it.name.split()) for it in lines if not it.set_aside]
    have_surnames = sum(length > 1 for length in lengths) > len(lengths) * 0.6

    def is_odd(listed: Listed) -> bool:
        name = listed.name
        is_alone_with_a_note = len(lengths) == 1 and listed.dropped_note  # "Ada / Sam / Kim"
        if is_alone_with_a_note or vocabulary.mentions(name, "stage"):  # "Oakfield School"
            return True
        is_usual_length = (2 if have_surnames else 1) <= len(name.split()) <= _MOST_WORDS_IN_A_NAME
        return not is_usual_length or any(it.isdigit() or it in "&\ufffd" for it in name)

    return [replace(it, doubt=_DOUBT) if is_odd(it) else it for it in lines]

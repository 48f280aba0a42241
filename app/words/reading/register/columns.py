"""Which row is the header and what each column holds, with a control to overrule each guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.sentences import Sentence, sentence
from app.words.reading.controls import NO, YES, Choices, Control, clipped, column_label
from app.words.reading.register import vocabulary
from app.words.reading.register.names import looks_like_a_name, looks_like_a_whole_name
from app.words.reading.register.vocabulary import NAME_ROLES, Role, is_class_title, role_of
from app.words.reading.results import Row

EVERY_COLUMN, NONE = "all", "none"
_MOST_COLUMNS = 100
_ROWS_SEARCHED = 20
_MOST_TITLES = 3
_ID = re.compile(r"[A-Za-z]{0,3}-?\d{3,}[A-Za-z]?")
_HEADER_OPTIONS = ((YES, sentence("Names the columns")), (NO, sentence("Is a pupil")))


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    role: Role | None
    cells: list[str]  # of the rows below the header, without the empty ones

    @property
    def label(self) -> Sentence:
        return column_label(self.place, self.heading or self.cells[0])

    @property
    def is_varied(self) -> bool:
        return len(set(self.cells)) > len(self.cells) / 4

    @property
    def is_second_surname(self) -> bool:
        is_second = self.heading.endswith("2") or vocabulary.mentions(self.heading, "second")
        return self.role is Role.SURNAME and is_second

    def mostly(self, is_so: Callable[[str], object]) -> bool:
        sample = self.cells[:40]
        return sum(bool(is_so(cell)) for cell in sample) > len(sample) * 0.6


def find_header(rows: Sequence[Row], choices: Choices) -> tuple[Row | None, Control]:
    known = {row: count_headings(row) for row in rows[:_ROWS_SEARCHED]}
    named = [row for at, row in enumerate(known) if known[row] > (0 if at <= _MOST_TITLES else 1)]
    named = [row for row in named if row is rows[0] or not _may_be_a_pupil(row)]
    widest = max(len(row.filled) for row in known)
    first_full = next(row for row in known if len(row.filled) > widest / 2)
    row = max(named, key=known.__getitem__, default=first_full)
    is_header = bool(named) or _stands_out(row, rows)
    guess = None
    if is_header and (not named or _may_be_a_pupil(row)):
        guess = sentence(
            "The first row, “%(row)s”, was taken as a header, not as a pupil.",
            row=clipped(", ".join(row.filled)),
        )
    chosen = YES if is_header else NO
    control = Control("header", sentence("First row"), _HEADER_OPTIONS, chosen, guess)
    control = control.overruled_by(choices)
    return row if control.chosen == YES else None, control


def count_headings(row: Row) -> int:
    """How many of the row's cells are headings, if one of those is over names."""
    roles = [role for cell in row.filled[:_MOST_COLUMNS] if (role := role_of(cell))]
    is_numbered_name = len(row.filled) == 1 and any(map(str.isdigit, row.filled[0]))
    return len(roles) if NAME_ROLES.intersection(roles) and not is_numbered_name else 0


def columns_of(header: Row | None, rows: Sequence[Row]) -> list[Column]:
    """Those with anything in them. Titles and totals among the rows say nothing about a column."""
    rows = [row for row in rows if not vocabulary.is_summary(row.filled[0])]
    full = [row for row in rows if len(row.filled) > 1]
    rows = full if len(full) > len(rows) / 2 else rows
    # One heading over several columns does not say which of them it means.
    header = None if header and len(header.cells) == 1 and rows is full else header
    columns = []
    for at in range(min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)):
        heading = header.cell(at) if header else ""
        if cells := [row.cell(at) for row in rows if row.cell(at)]:
            columns.append(Column(at, heading, role_of(heading), cells))
    return columns


def column_controls(columns: list[Column], choices: Choices) -> list[Control]:
    """For the name, the surname, the id and the class, in that order."""
    options = tuple((str(it.place + 1), it.label) for it in columns)
    optional = ((NONE, sentence("None")), *options)
    name, surname, name_guess = _name_columns(columns)
    school_id, id_guess = _id_column(columns)
    school_class, class_guess = _class_column(columns)
    controls = [
        Control(
            "name_column",
            sentence("First name, or whole name"),
            (*options, (EVERY_COLUMN, sentence("Every column: each cell is a pupil"))),
            _value(name) if name else EVERY_COLUMN,
            name_guess,
        ),
        Control("last_column", sentence("Surname"), optional, _value(surname)),
        Control("id_column", sentence("School’s id"), optional, _value(school_id), id_guess),
        Control("class_column", sentence("Class"), optional, _value(school_class), class_guess),
    ]
    return [control.overruled_by(choices) for control in controls]


def _value(column: Column | None) -> str:
    return str(column.place + 1) if column else NONE


def _may_be_a_pupil(row: Row) -> bool:
    headings = [cell for cell in row.filled[:_MOST_COLUMNS] if role_of(cell)]
    return len(headings) == 1 and vocabulary.is_only(headings[0], "also_a_name")


def _stands_out(first: Row, rows: Sequence[Row]) -> bool:
    """Whether it has words over numbers or addresses, or a class at the top of each column."""
    if len(first.filled) < 2 or first is rows[-1]:
        return False
    has_figures = re.compile(r"[\d@]").search
    below = columns_of(first, rows[rows.index(first) + 1 :][:40])
    over_figures = [it for it in below if it.heading and all(map(has_figures, it.cells))]
    is_wordy = not any(has_figures(it.heading) for it in over_figures)
    return all(map(is_class_title, first.filled)) or (bool(over_figures) and is_wordy)


def _name_columns(columns: list[Column]) -> tuple[Column | None, Column | None, Sentence | None]:
    """The first name's and the surname's, and any warning. No first means that all hold pupils."""
    first, last, name = (_fullest(columns, it) for it in (Role.FIRST_NAME, Role.SURNAME, Role.NAME))
    if first and last:
        return first, last, None
    part = first or last
    if name and part and not _includes(name, part):
        return (first, name, None) if first else (name, last, None)
    if name and sum(it.heading == name.heading for it in columns) > 1:
        return None, None, sentence("Each cell was read as a pupil of its own.")
    if name or (first and len(columns) == 1):
        return name or first, None, None
    if part:
        return part, None, sentence("Only one part of each name was found. Check the columns.")
    return _unheaded_name_columns(columns)


def _unheaded_name_columns(
    columns: list[Column],
) -> tuple[Column | None, Column | None, Sentence | None]:
    if len(columns) == 1:
        return columns[0], None, None
    wordy = [it for it in columns if it.mostly(looks_like_a_name)] or columns[:1]
    height = max(len(it.cells) for it in wordy)
    whole = [it for it in wordy if it.mostly(looks_like_a_whole_name)]
    are_classes = all(is_class_title(it.heading) for it in columns)
    are_classes |= columns[0].mostly(vocabulary.class_before_names)
    is_a_run = len(wordy) == len(columns) and len(wordy) > max(2, min(height, 3))
    if are_classes or is_a_run or len(whole) == len(wordy) > 1:
        return None, None, sentence("Each cell was read as a pupil of its own.")
    first, *others = [it for it in wordy if len(it.cells) > height / 2]
    others = [it for it in others if it.is_varied]
    are_notes = others and others[0].mostly(str.islower) and not first.mostly(str.islower)
    if not others or first in whole or are_notes:
        guess = sentence("The names were taken from column %(number)s.", number=first.place + 1)
        return first, None, guess if len(wordy) > 1 else None
    last = others[0]
    if first.mostly(str.isupper) and not last.mostly(str.isupper):
        first, last = last, first
    guess = sentence(
        "Each name was made from columns %(first)s and %(last)s, in that order.",
        first=first.place + 1,
        last=last.place + 1,
    )
    return first, last, guess


def _fullest(columns: list[Column], role: Role) -> Column | None:
    """Of a legal name and a preferred one, the preferred, if every pupil has one."""
    height = max(len(it.cells) for it in columns)
    with_role = [it for it in columns if it.role is role and len(it.cells) >= height / 4]
    return max(
        with_role,
        key=lambda it: (
            not it.is_second_surname,
            len(it.cells),
            vocabulary.mentions(it.heading, "preferred"),
            role is Role.NAME and it.mostly(looks_like_a_whole_name),
        ),
        default=None,
    )


def _includes(whole: Column, part: Column) -> bool:
    """Whether one column has "Sam Lee" where the other has "Sam", or a nickname for him."""
    words = {word for cell in whole.cells if " " in cell for word in re.split("[ ,]+", cell)}
    is_nickname = vocabulary.mentions(part.heading, "preferred")
    return bool(words) and (is_nickname or part.mostly(lambda cell: cell.split()[0] in words))


def _id_column(columns: list[Column]) -> tuple[Column | None, Sentence | None]:
    varied = [it for it in columns if it.is_varied]
    headed = [it for it in varied if it.role is Role.ID and "@" not in it.cells[0]]
    if headed:
        # A bare "ID" beside another is the exporting program's own, not the school's.
        most = max(len(it.cells) for it in headed)
        full = [it for it in headed if len(it.cells) >= most / 2]
        return min(full, key=lambda it: it.heading.lower() == "id"), None
    for column in varied:
        is_unnamed = not column.heading or column.role is Role.ROW_NUMBER
        is_unique = len(set(column.cells)) == len(column.cells)
        if is_unnamed and is_unique and all(map(_ID.fullmatch, column.cells)):
            number = column.place + 1
            return column, sentence("Column %(number)s was taken as pupils’ ids.", number=number)
    return None, None


def _class_column(columns: list[Column]) -> tuple[Column | None, Sentence | None]:
    headed = [it for it in columns if it.role is Role.CLASS and it.heading.lower() != "tutor"]
    unheaded = [it for it in columns if not it.heading and all(map(is_class_title, it.cells))]
    plainest = sorted(headed, key=lambda it: not vocabulary.mentions(it.heading, "title"))
    column = next(iter(plainest + unheaded), None)
    if column is None or len(set(column.cells)) == 1:
        return column, None
    return column, sentence("This column names several classes. Choose None to make just one.")

"""Reading a class register: the word lists' tables, with names in place of words."""

import re
from dataclasses import dataclass

from app.words.reading.column_names import plain_name
from app.words.reading.controls import Choices, Control, quoted
from app.words.reading.results import Row, Skipped, Table
from app.words.reading.steps import read_table

MAX_PUPIL_NAME_LENGTH = 60


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


_FIRST_NAME = _names("""first name, first names, firstname, first, forename, given name,
    preferred name, preferred forename, legal forename, student first name, vorname, prénom,
    nombre, nome, voornaam, förnamn, imię""")
_LAST_NAME = _names("""last name, lastname, last, surname, family name, preferred surname,
    legal surname, student last name, nachname, familienname, nom de famille, apellido, apellidos,
    cognome, sobrenome, achternaam, efternamn, nazwisko""")
# Beside a column of first names, one of these holds the last names: "Prénom, Nom".
_NAME_OR_SURNAME = _names("name, nom, naam")
_WHOLE_NAME = _names("""name, names, full name, pupil, pupils, pupil name, pupil's name, student,
    students, student name, student's name, child, children, child's name, learner, nom, noms,
    élève, élèves, schüler, alumno, alumnos, estudiante, alunno, studente, naam, leerling""")
_CLASS_TITLE = re.compile(r"(?i)\b(class|klasse|classe|clase|register|roster)\b|^\d+ ?[a-z]{0,2}$")
_NONE = "none"


@dataclass(frozen=True)
class Register:
    names: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    controls: tuple[Control, ...]
    title: str


def read_register(source: bytes | str, filename: str, choices: Choices) -> Register:
    """Only `UnreadableFile` is raised. A name that comes twice is two pupils."""
    table = read_table(source, filename, choices, _FIRST_NAME | _LAST_NAME | _WHOLE_NAME)
    if table.is_word_run:
        rows = [row._replace(cells=(it,), text=it) for row in table.rows for it in row.filled]
        columns, controls = [0], []
    else:
        rows = list(table.rows)
        controls = [control.overruled_by(choices) for control in _column_controls(table)]
        chosen = dict.fromkeys(control.chosen for control in controls if control.chosen != _NONE)
        columns = [int(number) - 1 for number in chosen] or [0]
    names, skipped = [], list(table.skipped)
    for row in rows:
        name = " ".join(filter(None, map(row.cell, columns)))
        if fault := _fault_in(name, is_first=row is rows[0] and not table.header):
            skipped.append(Skipped.of(row, fault))
        else:
            names.append(name)
    skipped.sort(key=lambda it: it.line)
    return Register(tuple(names), tuple(skipped), (*table.controls, *controls), table.title)


def _fault_in(name: str, *, is_first: bool) -> str:
    if is_first and _CLASS_TITLE.search(name):
        return "This looks like the name of the class."
    if not any(map(str.isalpha, name)):
        return "There is no name on this line."
    if len(name) > MAX_PUPIL_NAME_LENGTH:
        return f"A name can have at most {MAX_PUPIL_NAME_LENGTH} characters."
    return ""


def _column_controls(table: Table) -> list[Control]:
    width = min(max((len(row.cells) for row in table.rows), default=0), 50)
    if width < 2:
        return []
    options = tuple((str(at + 1), _label(table, at)) for at in range(width))
    first, last = _by_header(table.header[:width])
    guess = ""
    if first is None:
        wordy = [at for at in range(width) if _holds_names(table.rows, at)] or [0]
        first, last = wordy[0], wordy[1] if len(wordy) > 1 else None
        if last is not None:
            guess = f"Each name was made from columns {first + 1} and {last + 1}, in that order."
    last_chosen = _NONE if last is None else str(last + 1)
    return [
        Control("name_column", "Name, or first name", options, str(first + 1), guess),
        Control(
            "last_column",
            "Last name",
            ((_NONE, "None"), *options),
            last_chosen,
            guess and "Choose None if that is not a name.",
        ),
    ]


def _by_header(header: tuple[str, ...]) -> tuple[int | None, int | None]:
    def column(known: frozenset[str]) -> int | None:
        return next((at for at, cell in enumerate(header) if plain_name(cell) in known), None)

    first, last, whole = column(_FIRST_NAME), column(_LAST_NAME), column(_WHOLE_NAME)
    if first is not None:
        return first, column(_NAME_OR_SURNAME) if last is None else last
    return (last, None) if whole is None else (whole, last)


def _holds_names(rows: tuple[Row, ...], column: int) -> bool:
    """Not numbers, dates, e-mail addresses, or single letters such as M and F."""
    cells = [row.cell(column) for row in rows[:100]]
    names = [cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)]
    return len(names) > len(cells) / 2


def _label(table: Table, column: int) -> str:
    heading = table.header[column] if column < len(table.header) else ""
    sample = heading or next((row.cell(column) for row in table.rows if row.cell(column)), "")
    return f"Column {column + 1}: {quoted(sample)}"

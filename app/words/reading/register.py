"""Reading a class register: the word lists' tables, with names in place of words."""

import re
from dataclasses import dataclass

from app.sentences import Sentence, plural, sentence
from app.words.reading.column_names import plain_name
from app.words.reading.controls import Choices, Control, column_label
from app.words.reading.results import Row, Skipped, Table
from app.words.reading.steps import read_table

MAX_PUPIL_NAME_LENGTH = 60


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


# Headings are matched word by word, since schools' systems combine these in every way.
_FIRST = _names("""first, firstname, forename, forenames, given, vorname, prénom, nombre, nome,
    voornaam, förnamn, imię""")
_LAST = _names("""last, lastname, surname, family, nachname, familienname, famille, apellido,
    apellidos, cognome, sobrenome, achternaam, efternamn, nazwisko""")
# Beside first names, one of these means the last: "Prénom, Nom".
_NAME = _names("name, names, nom, noms, naam, namen")
_PUPIL = _names("""pupil, pupils, student, students, child, children, learner, learners, élève,
    élèves, schüler, alumno, alumnos, estudiante, alunno, studente, leerling""")
_FILLER = _names("""of, the, and, s, full, legal, preferred, no, nr, de, du, l, et, und,
    des, del, y, e, completo, complet""")
# What exports add under or among the pupils.
_NOT_A_PUPIL = re.compile(r"(?i)(total|points possible|student,? test|test student)\b[\s\d:]*$")
_EMAIL = re.compile(r"[<(]?[^\s<(@]++@[^\s>)]++[>)]?")
_CLASS_TITLE = re.compile(r"(?i)\b(class|klasse|classe|clase|register|roster)\b|^\d+ ?[a-z]{0,2}$")
_NONE = "none"


@dataclass(frozen=True)
class Register:
    names: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    controls: tuple[Control, ...]
    title: str


def read_register(source: bytes | str, filename: str, choices: Choices) -> Register:
    """The pupils' names, in order; one that comes twice is two pupils. Raises `UnreadableFile`."""
    table = read_table(source, filename, choices)
    if headings := [
        it for row in table.rows[:12] for it in row.filled[:50] if _words_of_heading(it)
    ]:
        table = read_table(source, filename, choices, headings)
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
        name = " ".join(" ".join(map(row.cell, columns)).split())
        name = _EMAIL.sub("", name).strip() if len(name) < 200 else name
        if fault := _fault_in(name, is_first=row is rows[0] and not table.header):
            skipped.append(Skipped.of(row, fault))
        else:
            names.append(name)
    skipped.sort(key=lambda it: it.line)
    return Register(tuple(names), tuple(skipped), (*table.controls, *controls), table.title)


def _fault_in(name: str, *, is_first: bool) -> Sentence | None:
    if is_first and _CLASS_TITLE.search(name):
        return sentence("This looks like the name of the class.")
    if _words_of_heading(name) or _NOT_A_PUPIL.match(name):
        return sentence("This looks like a heading or a total.")
    if not any(map(str.isalpha, name)):
        return sentence("There is no name on this line.")
    if len(name) > MAX_PUPIL_NAME_LENGTH:
        return plural(
            "A name can have at most %(num)s character.",
            "A name can have at most %(num)s characters.",
            MAX_PUPIL_NAME_LENGTH,
        )
    return None


def _column_controls(table: Table) -> list[Control]:
    width = min(max((len(row.cells) for row in table.rows), default=0), 50)
    if width < 2:
        return []
    options = tuple((str(at + 1), _label(table, at)) for at in range(width))
    first, last = _by_header(table.header[:width])
    guess = None
    if first is None:
        wordy = [at for at in range(width) if _holds_names(table.rows, at)] or [0]
        first, last = wordy[0], wordy[1] if len(wordy) > 1 else None
        if last is not None:
            guess = sentence(
                "Each name was made from columns %(first)s and %(last)s, in that order.",
                first=first + 1,
                last=last + 1,
            )
    last_chosen = _NONE if last is None else str(last + 1)
    return [
        Control("name_column", sentence("Name, or first name"), options, str(first + 1), guess),
        Control(
            "last_column",
            sentence("Last name"),
            ((_NONE, sentence("None")), *options),
            last_chosen,
            guess and sentence("Choose None if that is not a name."),
        ),
    ]


def _words_of_heading(cell: str) -> set[str]:
    """The telling words of a heading over names, such as "Pupil's first name"; else none."""
    words = set(re.findall(r"[^\W\d]+", plain_name(cell))) - _FILLER
    return words if words <= _FIRST | _LAST | _NAME | _PUPIL else set()


def _by_header(header: tuple[str, ...]) -> tuple[int | None, int | None]:
    kinds = [_kind_of(_words_of_heading(cell)) for cell in header]

    def column(*wanted: str) -> int | None:
        return next((kinds.index(kind) for kind in wanted if kind in kinds), None)

    if "first" in kinds:
        return column("first"), column("last", "name")
    whole = column("both", "name", "pupil")
    return (
        (column("last"), None)
        if whole is None
        else (whole, None if kinds[whole] == "both" else column("last"))
    )


def _kind_of(words: set[str]) -> str:
    if words & _FIRST:
        return "both" if words & (_LAST | {"nom"}) else "first"
    return "last" if words & _LAST else "name" if words & _NAME else "pupil" if words else ""


def _holds_names(rows: tuple[Row, ...], column: int) -> bool:
    """Not numbers, dates, e-mail addresses, or single letters such as M and F."""
    cells = [row.cell(column) for row in rows[:100]]
    names = [cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)]
    return len(names) > len(cells) / 2


def _label(table: Table, column: int) -> Sentence:
    heading = table.header[column] if column < len(table.header) else ""
    sample = heading or next((row.cell(column) for row in table.rows if row.cell(column)), "")
    return column_label(column, sample)

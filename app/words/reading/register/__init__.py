"""Reading a class register: each pupil's name, the school's id for them, and their class.

rows.py cuts the file into cells, columns.py says which hold what, names.py tidies each name,
and pupils.py tells pupils from titles, totals and teachers.
"""

from dataclasses import dataclass, replace

from app.sentences import Sentence, sentence
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.limits import UnreadableFile, require_small
from app.words.reading.register import names
from app.words.reading.register.columns import column_controls, columns_of, find_header
from app.words.reading.register.pupils import Layout, Listed, listed_in
from app.words.reading.register.rows import open_rows

__all__ = ["Listed", "Register", "read_register"]

_ORDERS = ((YES, sentence("Put the first name first")), (NO, sentence("Keep them as written")))


@dataclass(frozen=True)
class Register:
    lines: tuple[Listed, ...]  # those that are set aside too
    controls: tuple[Control, ...]
    dropped_columns: tuple[Sentence | str, ...]

    @property
    def pupils(self) -> list[Listed]:
        return [it for it in self.lines if not it.set_aside]


def read_register(source: bytes | str, filename: str, choices: Choices) -> Register:
    """In the file's order; a name that comes twice is two pupils. Raises `UnreadableFile`."""
    require_small(source)
    table = open_rows(source, filename, choices)
    if not table.rows:
        raise UnreadableFile(sentence("No names were found in that."))
    header, header_control = find_header(table.rows, choices)
    columns = columns_of(header, table.rows[table.rows.index(header) + 1 if header else 0 :])
    pointers = column_controls(columns, choices) if len(columns) > 1 else []
    chosen = [it.chosen for it in pointers] or [str(it.place + 1) for it in columns] or ["1"]
    layout = Layout.of(header, columns, *chosen)
    lines, order = _first_names_first(listed_in(table.rows, layout), choices)
    dropped = tuple(clipped(it.heading) or it.label for it in columns if not layout.reads(it.place))
    return Register(tuple(lines), (*table.controls, header_control, *pointers, *order), dropped)


def _first_names_first(lines: list[Listed], choices: Choices) -> tuple[list[Listed], list[Control]]:
    pupils = [it.name for it in lines if not it.set_aside]
    by_capitals = sum(map(names.starts_in_capitals, pupils)) > len(pupils) / 2
    turned = [
        replace(it, name=names.first_name_first(it.name, capitals_mark_surnames=by_capitals))
        for it in lines
    ]
    changed = ((a, b) for a, b in zip(lines, turned, strict=True) if a != b and not a.set_aside)
    for before, after in changed:
        guess = sentence(
            "“%(written)s” was read as %(name)s.", written=before.name, name=after.name
        )
        control = Control("order", sentence("Surname first"), _ORDERS, YES, guess)
        control = control.overruled_by(choices)
        return turned if control.chosen == YES else lines, [control]
    return lines, []

"""A register's rows and cells. Files are opened as word lists are, but lines are cut here."""

import csv
import io
import re
from dataclasses import replace

import regex

from app.engine.text import tidy
from app.sentences import plural, sentence
from app.words.reading.controls import YES, Choices, Control
from app.words.reading.decoding import decode
from app.words.reading.formats import open_table
from app.words.reading.limits import UnreadableFile
from app.words.reading.register.vocabulary import (
    class_before_names,
    is_class_title,
    is_summary,
    role_of,
)
from app.words.reading.results import Row, Table
from app.words.reading.separators import AND
from app.words.reading.sheets import JOIN_SHEETS

MAX_LINES = 3000
_LONGEST_CELL = 200
_EVERY_SHEET = "all"
_DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "gap": "\t", "none": "\0"}
_OPTIONS = (
    ("tab", sentence("Tab")),
    ("semicolon", sentence("Semicolon")),
    ("comma", sentence("Comma")),
    ("pipe", sentence("Bar |")),
    ("gap", sentence("Several spaces")),
    ("none", sentence("Nothing: each line is one pupil")),
)
_EXCEL_HINT = re.compile(r'(?i)\A\ufeff?(?:"?sep=."?)?')
_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)')
# Or just one: between a name and an id at either end of its line, or before the next name's number.
_GAP = regex.compile(
    r"(?m)(?<=\S) {3,}+|(?<=^\d{3,20})[ –-]++|(?<=\p{L})[ –-]++(?=\d{3,}\r?$|\d\d?[.)] \p{Lu})"
)
_AND = re.compile(rf" (?:{AND}) ")


class TooManyLines(UnreadableFile):
    def __init__(self) -> None:
        super().__init__(
            plural(
                "A register can have at most %(num)s line; export fewer classes at once.",
                "A register can have at most %(num)s lines; export fewer classes at once.",
                MAX_LINES,
            )
        )


def open_rows(source: bytes | str, filename: str, choices: Choices) -> Table:
    """Every row with anything in it, titles and header included."""
    table = open_table(source, filename, choices)
    controls = tuple(it for it in table.controls if it.name == "encoding")
    if sheets := next((it for it in table.controls if it.name == "sheet"), None):
        controls = (_with_every_sheet(sheets, choices),)
        if controls[0].chosen == _EVERY_SHEET:
            table = open_table(source, filename, {JOIN_SHEETS: YES})
    if len(table.rows) > MAX_LINES:
        raise TooManyLines
    if isinstance(source, bytes) and source.startswith(b"PK"):
        return Table(tuple(_trimmed(row) for row in table.rows), controls=controls)
    text = _EXCEL_HINT.sub("", source if isinstance(source, str) else decode(source, choices)[0])
    text = text.replace("،", ",")
    separator = _separator_control(text).overruled_by(choices)
    text = _GAP.sub("\t", text) if separator.chosen == "gap" else text
    return Table(_cut(text, _DELIMITERS[separator.chosen]), controls=(*controls, separator))


def _with_every_sheet(control: Control, choices: Choices) -> Control:
    """Adds the option of a class for each sheet, and takes it if they are named like classes."""
    names = [str(name) for _, name in control.options]
    options = (*control.options, (_EVERY_SHEET, sentence("All of them: a class for each")))
    control = replace(control, options=options)
    if sum(map(is_class_title, names)) > len(names) / 2:
        control = replace(control, chosen=_EVERY_SHEET, guess=None)
    return control.overruled_by(choices)


def _separator_control(text: str) -> Control:
    lines = [_QUOTED.sub("x", it[:1000]) for it in text.splitlines()[:200] if it.strip()]
    lines = [line for line in lines if not is_summary(line.partition(",")[0])]
    control = Control("separator", sentence("Separator"), _OPTIONS, "none")
    for name in ("tab", "semicolon", "pipe", "comma"):
        rows = [line.split(_DELIMITERS[name]) for line in lines if _DELIMITERS[name] in line]
        has_header = any(sum(bool(role_of(it)) for it in row[:20]) > 1 for row in rows[:20])
        is_usual = len(rows) > len(lines) / 2 or (name == "tab" and rows)
        is_surname_first = name == "comma" and not has_header and _are_typed_pairs(rows)
        is_a_run = any(len(row) > 2 or class_before_names(row[0]) for row in rows)
        if (is_usual or is_a_run or (has_header and len(rows) > 1)) and not is_surname_first:
            return replace(control, chosen=name)
    has_gaps = sum(bool(_GAP.search(line)) for line in lines) > len(lines) / 2
    return replace(control, chosen="gap") if has_gaps else control


def _are_typed_pairs(rows: list[list[str]]) -> bool:
    """Like "Lee, Sam", and unlike "Lee,Sam", "Sam, 4B" or "Ada Lee, Sam Roy"."""
    pairs = [row for row in rows if len(row) == 2 and re.fullmatch(r" \D+", row[1])]
    pairs = [row for row in pairs if not class_before_names(row[0]) and not _AND.search(row[1])]
    are_whole_names = all(len(cell.split()) > 1 for row in pairs for cell in row)
    return len(pairs) > len(rows) * 2 / 3 and not are_whole_names


def _cut(text: str, delimiter: str) -> tuple[Row, ...]:
    lines = list(io.StringIO(text, newline=None))
    if len(lines) == 1 and delimiter == ",":
        others, comma, last = lines[0].rpartition(",")
        lines = [others + comma + _AND.sub(",", last).rstrip(".\n")]
    # A quote that is never closed would swallow the pupils below it.
    quote = None if text.count('"') % 2 else '"'
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quotechar=quote)
    rows, start = [], 0
    try:
        for cells in reader:
            written = "".join(lines[start : reader.line_num])
            rows.append(_trimmed(Row(start + 1, tuple(cells), written)))
            start = reader.line_num
    except csv.Error as error:
        reason = sentence("Line %(line)s is far too long for a register.", line=str(start + 1))
        raise UnreadableFile(reason) from error
    return tuple(row for row in rows if row.filled)


def _trimmed(row: Row) -> Row:
    if len(row.cells) > MAX_LINES:
        raise TooManyLines
    cells = tuple(tidy(cell[:_LONGEST_CELL]) for cell in row.cells)
    return row._replace(cells=cells, text=tidy(row.text[:_LONGEST_CELL]))

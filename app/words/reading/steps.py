"""The steps from a file to a reading, in order."""

from collections.abc import Collection
from dataclasses import replace
from types import MappingProxyType

from app.sentences import sentence
from app.words.reading.cleaning import cleaned
from app.words.reading.columns import choose_columns
from app.words.reading.controls import Choices, clipped
from app.words.reading.formats import open_table
from app.words.reading.formats.exported import is_export, tabbed_cards
from app.words.reading.header import lift_header
from app.words.reading.headings import lift_headings
from app.words.reading.language import choose_alphabet, suggest_language
from app.words.reading.limits import require_small
from app.words.reading.notes import notes_on
from app.words.reading.results import Answer, Question, Reading, Table
from app.words.reading.sifting import sift

_NO_CHOICES: Choices = MappingProxyType({})
_LONGEST_TITLE = 80


def read_table(
    source: bytes | str,
    filename: str = "",
    choices: Choices = _NO_CHOICES,
    column_names: Collection[str] = (),
) -> Table:
    """The rows under any title and header. `column_names` are more names that mark a header."""
    require_small(source)
    table = open_table(source, filename, choices)
    if table.is_structured:
        return table
    return lift_headings(lift_header(table, choices, column_names), choices)


def read_word_list(
    source: bytes | str, filename: str = "", choices: Choices = _NO_CHOICES
) -> Reading:
    """Read an upload (bytes) or pasted text (str). Only `UnreadableFile` is raised."""
    reading = _read(source, filename, choices)
    for control in reading.controls:
        if control.guess and control.name in ("header", "headings"):
            value, label = next(it for it in control.options if it[0] != control.chosen)
            other = _read(source, filename, {**choices, control.name: value})
            used = Answer(control.chosen, dict(control.options)[control.chosen], reading.entries)
            answers = (used, Answer(value, label, other.entries))
            text = sentence("Is the first line part of the list?")
            return replace(reading, question=Question(text, control.name, answers))
    return reading


def _read(source: bytes | str, filename: str, choices: Choices) -> Reading:
    table = read_table(source, filename, choices)
    columns = choose_columns(table, choices)
    cards, controls = columns.cards(table), table.controls + columns.controls
    if not is_export(table):
        cards, formatting = cleaned(cards, table.is_html, choices)
        controls += formatting
    alphabet = choose_alphabet(cards, choices.get("language", ""), columns.language(table))
    entries, refused = sift(cards, alphabet)
    return Reading(
        entries=entries,
        skipped=tuple(sorted(table.skipped + refused, key=lambda skipped: skipped.line)),
        notes=notes_on(entries, alphabet.code),
        language=alphabet.code,
        suggested_language=suggest_language(entries, columns.word_heading(table), alphabet),
        title=clipped(table.title, _LONGEST_TITLE),
        controls=controls,
    )


def read_exact_text(text: str, language: str) -> Reading:
    """Read a word a line, then a tab and its clue, with nothing guessed and nothing stripped."""
    require_small(text)
    cards = tabbed_cards(text)
    alphabet = choose_alphabet(cards, language)
    entries, skipped = sift(cards, alphabet)
    return Reading(entries, skipped, notes_on(entries, alphabet.code), alphabet.code)

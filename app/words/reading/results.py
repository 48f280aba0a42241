"""What reading produces, from a line of the file to the finished preview."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from app.engine.text import tidy
from app.sentences import Sentence
from app.words.reading.controls import Control, Question, clipped
from app.words.word_list import MAX_CLUE_LENGTH, Entry

# A line end inside a cell or a card, where it does not end the `Line`.
INNER_BREAK = "\v"
_LONGEST_SHOWN_LINE = 200
_LONGEST_SHOWN_CLUE = 2 * MAX_CLUE_LENGTH  # so that one which is cut is still refused


class Style(Enum):
    PLAIN = auto()
    LIST_ITEM = auto()
    HEADING = auto()


class Line(NamedTuple):
    number: int
    text: str
    style: Style = Style.PLAIN


class Row(NamedTuple):
    """Tidy cells, the text that they were cut from, and the heading that they stand under."""

    line: int
    cells: tuple[str, ...]
    text: str
    style: Style = Style.PLAIN
    group: str = ""

    @classmethod
    def of(cls, line: int, *cells: str) -> "Row":
        return cls(line, tuple(map(tidy_cell, cells)), "\t".join(cells))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def tidy_cell(text: str) -> str:
    """Tidy a cell but keep its lines apart, since each may be a word."""
    if text.isprintable():
        return tidy(text)
    return INNER_BREAK.join(filter(None, map(tidy, text.splitlines())))


class Card(NamedTuple):
    """An entry that has yet to be checked."""

    row: Row
    word: str
    clue: str = ""
    note: str = ""
    group: str = ""

    @property
    def entry(self) -> Entry:
        return Entry(self.word, self.clue, self.note, self.group)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: Sentence
    # What the preview offers to bring back, and how many entries would stand before it.
    entry: Entry
    place: int = 0

    @classmethod
    def of(cls, row: Row, reason: Sentence, entry: Entry | None = None) -> "Skipped":
        entry = entry or Entry(*(row.filled[:2] or [row.text]))
        cells = (clipped(tidy(cell), _LONGEST_SHOWN_CLUE) for cell in entry.as_stored[1:])
        shown = Entry(clipped(tidy(entry.word), _LONGEST_SHOWN_LINE), *cells)
        return cls(row.line, clipped(tidy(row.text), _LONGEST_SHOWN_LINE), reason, shown)


@dataclass(frozen=True)
class Note:
    """Something to know about `entries[index]`."""

    index: int
    text: Sentence


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    header: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    controls: tuple[Control, ...] = ()
    title: str = ""
    # The language that the file declares for each column, or "".
    languages: tuple[str, ...] = ()
    # The format says which rows are entries, so no title or header is looked for.
    is_structured: bool = False
    # The format implies the header, so the teacher has never seen its names.
    is_header_implied: bool = False
    # Each row is a line of text in one cell, without its bullet, and has yet to be cut.
    is_uncut: bool = False
    # The name of the separator, where the file gives it.
    separator: str = ""
    # Whether the cells are HTML, where the format says.
    is_html: bool | None = None

    def with_control(self, control: Control) -> "Table":
        return replace(self, controls=(*self.controls, control))


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[Note, ...]
    language: str
    suggested_language: str | None = None
    title: str = ""
    controls: tuple[Control, ...] = ()
    # The control named by its `choice` has a warning about the same doubt.
    question: Question | None = None

    @property
    def is_plain_column(self) -> bool:
        """Whether the list is a column of single words, with nothing set aside or guessed."""
        are_words = all(it.word.isalpha() and it == Entry(it.word) for it in self.entries)
        is_doubtful = self.skipped or self.warnings or self.suggested_language
        return len(self.entries) > 1 and are_words and not is_doubtful

    @property
    def warnings(self) -> list[str]:
        """Every guess and note, in English."""
        guesses = [str(control.guess) for control in self.controls if control.guess]
        return guesses + [str(note.text) for note in self.notes]

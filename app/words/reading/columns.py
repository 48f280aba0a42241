"""Choosing the columns of words, clues, notes and groups, and making cards of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.written import split_note
from app.sentences import Sentence, sentence
from app.words.reading.column_names import (
    MAIN_ROLES,
    Role,
    is_only_a_note,
    language_named,
    plain_name,
    role_of,
)
from app.words.reading.controls import NO, YES, Choices, Control, column_label
from app.words.reading.headings import group_name, names_a_section
from app.words.reading.layouts import LAYOUT_LABELS, Layout, Way, items_in
from app.words.reading.results import INNER_BREAK, Card, Table
from app.words.spreadsheet import EXPORT_HEADER

_NO_CLUES = "none"
_MOST_COLUMNS_OFFERED = 50
_SAMPLED_CELLS = 200


class WordColumn(NamedTuple):
    """What is known of the words' column, and the controls that chose it."""

    number: str
    heading: str = ""
    language: str = ""
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True)
class _Column:
    index: int
    name: str
    sample: list[str]
    is_name_implied: bool

    @property
    def value(self) -> str:
        return str(self.index + 1)

    @property
    def label(self) -> Sentence:
        first_cell = self.sample[0] if self.sample else ""
        return column_label(
            self.index, first_cell if self.is_name_implied else self.name or first_cell
        )

    @cached_property
    def role(self) -> Role | None:
        are_notes = self.index and all(map(is_only_a_note, self.sample))
        are_articles = not self.is_varied and set(self.sample) <= ANY_ARTICLE and not self.index
        is_note = self.sample and (are_notes or are_articles)
        return role_of(self.name) or (Role.NOTE if is_note else None)

    @property
    def has_text(self) -> bool:
        """Not a column of numbers, dates, ticks or "Unit 3"."""
        lettered = [cell for cell in self.sample if any(map(str.isalpha, cell[:100]))]
        return sum(not names_a_section(cell) for cell in lettered) >= len(self.sample) / 2

    @property
    def is_varied(self) -> bool:
        """Not a column of topics or parts of speech."""
        return len(set(self.sample)) > len(self.sample) / 2

    @property
    def holds_groups(self) -> bool:
        are_sections = bool(self.sample) and all(map(names_a_section, self.sample))
        return self.role is Role.GROUP or (self.index == 0 and are_sections)

    def is_twin_of(self, other: "_Column") -> bool:
        """As "Word 1" and "Word 2" are, where two tables stand side by side."""
        names = {plain_name(it.name).rstrip("0123456789 ") for it in (self, other)}
        return len(names) == 1 and role_of(self.name) is not None

    def rivals(self, other: "_Column") -> bool:
        """Whether this column could as well be the one that `other` was taken for."""
        return self.role is None and self.has_text and len(self.sample) > len(other.sample) / 2


def cards_of(table: Table, way: Way, choices: Choices) -> tuple[Iterator[Card], WordColumn]:
    columns = _columns_of(table) or [_Column(0, "", [], False)]
    word = _word_control(columns, way.layout)
    if way.layout is not Layout.COLUMNS:
        return way.cards(table), WordColumn(_likeliest(columns, Role.WORD).value, controls=(word,))
    word = word.overruled_by(choices) if choices.get("word_column", "").isdigit() else word
    others = {column.value: column for column in columns}
    words = others.pop(word.chosen)
    controls = [word, _clue_control(words, list(others.values())).overruled_by(choices)]
    if clues := others.pop(controls[1].chosen, None):
        controls.append(_swap_control(words, clues).overruled_by(choices))
        words, clues = (clues, words) if controls[2].chosen == YES else (words, clues)
    stated = [it.sample[0] for it in others.values() if it.role is Role.WHICH_LANGUAGE]
    declared = table.languages[words.index : words.index + 1]
    language = next(filter(None, (*map(language_named, stated), *declared)), "")
    about = WordColumn(
        words.value, words.name, language, tuple(controls) if len(columns) > 1 else ()
    )
    return _cards(table, words, clues, list(others.values())), about


def _cards(
    table: Table, words: _Column, clues: _Column | None, others: list[_Column]
) -> Iterator[Card]:
    twins = [it for it in others if it.is_twin_of(words) and not table.is_structured]
    note = next((it for it in others if it.role is Role.NOTE), None)
    group = next((it for it in others if it.holds_groups), None)
    groups = _groups(table, group)
    for shift in (it.index - words.index for it in (words, *twins)):
        places = [it.index + shift if it else None for it in (words, clues, note)]
        for row, group_of_row in zip(table.rows, groups, strict=True):
            word, clue, its_note = map(row.cell, places)
            card = Card(row, word, clue, its_note, group_of_row)
            if not twins or card.word or card.clue:
                yield from _unstacked(card, table, is_run=bool(group and not clues))


def _groups(table: Table, column: _Column | None) -> list[str]:
    """Each row's group. A merged cell has its text in the first of its rows alone."""
    if column is None:
        return [row.group for row in table.rows]
    if table.header[:2] == EXPORT_HEADER:
        return [row.cell(column.index) for row in table.rows]
    names = [group_name(row.cell(column.index)) for row in table.rows]
    if not table.is_structured and not any(a and a == b for a, b in pairwise(names)):
        for place in range(1, len(names)):
            names[place] = names[place] or names[place - 1]
    return [name or row.group for name, row in zip(names, table.rows, strict=True)]


def _unstacked(card: Card, table: Table, *, is_run: bool) -> list[Card]:
    """The cards in a cell of several words. Any other line break is only a space."""
    if not is_run and INNER_BREAK not in card.word + card.clue + card.note:
        return [card]
    words = items_in(card.word) if is_run else card.word.split(INNER_BREAK)
    clues = card.clue.split(INNER_BREAK) if card.clue else [""] * len(words)
    if table.is_structured or not words or len(words) != len(clues) or words[-1][:1] in "([/":
        words, clues = ([it.replace(INNER_BREAK, " ")] for it in (card.word, card.clue))
    note = card.note.replace(INNER_BREAK, " ")
    return [Card(card.row, *it, note, card.group) for it in zip(words, clues, strict=True)]


def _columns_of(table: Table) -> list[_Column]:
    """The columns that have anything in them, and the one that the header gives to words."""
    names = dict(enumerate(table.header[:_MOST_COLUMNS_OFFERED]))
    samples: dict[int, list[str]] = {
        index: [] for index, name in names.items() if role_of(name) is Role.WORD
    }
    for row in table.rows:
        for index, cell in enumerate(row.cells):
            if cell and (index in samples or len(samples) < _MOST_COLUMNS_OFFERED):
                sample = samples.setdefault(index, [])
                if len(sample) < _SAMPLED_CELLS:
                    sample.append(cell)
    return [
        _Column(index, names.get(index, ""), samples[index], table.is_header_implied)
        for index in sorted(samples)
    ]


def _likeliest(columns: list[_Column], role: Role) -> _Column:
    fullest = max(len(column.sample) for column in columns)

    def merit(column: _Column) -> tuple[bool, ...]:
        is_unclaimed = column.role in (
            None,
            Role.LANGUAGE,
            Role.EXAMPLE if role is Role.CLUE else None,
        )
        is_full = len(column.sample) >= fullest / 2
        is_language = column.role is Role.LANGUAGE
        return (
            column.role is role,
            is_unclaimed,
            column.has_text,
            is_language,
            is_full,
            column.is_varied,
        )

    return max(columns, key=merit)


def _word_control(columns: list[_Column], layout: Layout) -> Control:
    best = _likeliest(columns, Role.WORD)
    labels = {it.value: it.label for it in columns} | LAYOUT_LABELS
    options = tuple((str(value), label) for value, label in labels.items())
    if layout is not Layout.COLUMNS:
        return Control("word_column", sentence("Words"), options, layout.value)
    is_guess = best.role is None and sum(it.rivals(best) for it in columns) > 2
    guess = sentence(
        "Several columns could hold the words; they were taken from column %(number)s.",
        number=best.value,
    )
    return Control(
        "word_column", sentence("Words"), options, best.value, guess if is_guess else None
    )


def _clue_control(words: _Column, others: list[_Column]) -> Control:
    options = (*((it.value, it.label) for it in others), (_NO_CLUES, sentence("No clues")))
    # Numbers before the words count them, but numbers after them can be clues: "seven, 7".
    usable = [
        it
        for it in others
        if it.role in (None, Role.EXAMPLE, *MAIN_ROLES)
        and not it.holds_groups
        and not it.is_twin_of(words)
        if it.has_text or it.role or it.index > words.index
    ]
    if not usable:
        return Control("clue_column", sentence("Clues"), options, _NO_CLUES)
    best = _likeliest(usable, Role.CLUE)
    is_guess = best.role is None and sum(it.rivals(best) for it in usable) > 1
    guess = sentence(
        "Several columns could hold the clues; they were taken from column %(number)s.",
        number=best.value,
    )
    return Control(
        "clue_column", sentence("Clues"), options, best.value, guess if is_guess else None
    )


def _swap_control(words: _Column, clues: _Column) -> Control:
    options = ((NO, sentence("As they are")), (YES, sentence("Swap word and clue")))
    are_longer = _usual_word_count(words) >= max(3, 1.5 * _usual_word_count(clues))
    are_questions = all("?" in it for it in words.sample) and "?" not in "".join(clues.sample)
    looks_reversed = (
        words.role is not Role.WORD and clues.has_text and (are_longer or are_questions)
    )
    guess = sentence("The words are longer than their clues, so the two may need swapping.")
    return Control(
        "swap", sentence("Word and clue"), options, NO, guess if looks_reversed else None
    )


def _usual_word_count(column: _Column) -> float:
    # "le chien / la chienne" and "der Mann, die Männer" are short cards written twice.
    first_forms = [re.split("[/,]", split_note(cell).word)[0] for cell in column.sample]
    return median([form.strip().count(" ") + 1 for form in first_forms] or [0])

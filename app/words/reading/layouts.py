"""The ways in which a whole list can be laid out, and the cards that each one gives."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from app.sentences import Sentence, sentence
from app.words.reading.headings import group_name, is_pattern_of, names_a_section
from app.words.reading.limits import MAX_CELLS
from app.words.reading.results import INNER_BREAK, Card, Table
from app.words.reading.separators import AND, COMMA, NOTHING, SEMICOLON, TYPED
from app.words.reading.splitting import BRACKETED, Separator


class Layout(StrEnum):
    COLUMNS = "columns"  # otter - swims
    ITEMS = "all"  # otter, heron, vole
    GROUPS = "groups"  # sh: ship, shop
    PAIRS = "pairs"  # otter | swims | heron | wades


LAYOUT_LABELS = {
    Layout.ITEMS: sentence("Every item is a word"),
    Layout.GROUPS: sentence("A group's name, then its words"),
    Layout.PAIRS: sentence("Several words with clues on each line"),
}
# The comma before an ending parts nothing: "der Hund, -e".
_ITEM_BREAK = rf"[;•{INNER_BREAK}]|,(?! ?[-–¨])"
_LAST_AND = re.compile(rf"(?:(\S+) (?:{AND})|and|&) (\S+?)\.?")
_TYPED = re.compile(TYPED.pattern)
_FULL_STOP = re.compile(r"[^.]{4,}\.")


class Way(NamedTuple):
    """One way to read a list."""

    separator: Separator
    layout: Layout

    @property
    def label(self) -> Sentence:
        if self.separator == NOTHING:
            return sentence("One word or phrase on each line")
        return LAYOUT_LABELS.get(self.layout, sentence("A word, then its clue"))

    def cards(self, table: Table) -> Iterator[Card]:
        """The cards of any layout but COLUMNS, for which see columns.py."""
        if self.layout is Layout.GROUPS:
            return _grouped(table, self.separator)
        if self.layout is Layout.PAIRS:
            return _paired(table)
        return _every_item(table, self.separator)


def items_in(text: str, separator: Separator = NOTHING) -> list[str]:
    """The parts of "otter, heron and vole.", or of a cell with several lines."""
    if text.isalpha():
        return [text]
    breaks = "|".join(filter(None, (_ITEM_BREAK, separator.pattern)))
    marked = re.sub(f"({BRACKETED})|{breaks}", lambda it: it[1] or "\n", text, count=MAX_CELLS)
    items = [item for part in marked.split("\n") if (item := part.strip())]
    if "," not in text or len(items) < 2:
        return items
    # "Salt and pepper" ends a list of phrases, but parts the last two in a list of words.
    if " " not in "".join(items[:-1]) and (last := _LAST_AND.fullmatch(items[-1])):
        return items[:-1] + [word for word in last.groups() if word]
    has_closing_stop = _FULL_STOP.fullmatch(items[-1]) and not items[0].endswith(".")
    return [*items[:-1], items[-1][:-1]] if has_closing_stop else items


def items_of(cells: Sequence[str], separator: Separator) -> list[str]:
    """The items of all the cells. A last "and" shows only once what commas cut is joined again."""
    whole = [",".join(cells)] if separator in (COMMA, SEMICOLON) else cells
    return [item for cell in whole for item in items_in(cell, separator)]


def _every_item(table: Table, separator: Separator) -> Iterator[Card]:
    """Under a header, each column is a group."""
    groups = dict(enumerate(map(group_name, table.header))) if len(table.header) > 1 else {}
    for row in table.rows:
        for column, cells in enumerate(zip(row.cells) if groups else [row.cells]):
            for item in items_of(cells, separator):
                yield Card(row._replace(text=item), item, group=groups.get(column, row.group))


def _grouped(table: Table, separator: Separator) -> Iterator[Card]:
    """A row with no name of its own carries on the group above it, until a heading comes."""
    group = heading = ""
    for row in table.rows:
        if row.group != heading:
            group = heading = row.group
        name, *cells = row.cells if len(row.cells) > 1 else ("", *row.cells)
        group = group_name(name) or group
        items = items_of(cells, separator)
        spaced = items[0].split() if len(items) == 1 else []
        if is_pattern_of(name, spaced) or (names_a_section(name) and len(spaced) > 2):
            items = spaced
        yield from (Card(row._replace(text=item), item, group=group) for item in items)


def _paired(table: Table) -> Iterator[Card]:
    for row in table.rows:
        parts = [it.strip() for cell in row.filled for it in _TYPED.split(cell, maxsplit=1)]
        for word, clue in zip(parts[::2], [*parts[1::2], ""], strict=False):
            yield Card(row._replace(text=f"{word} {clue}"), word, clue, group=row.group)

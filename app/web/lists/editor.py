"""One page of a list as rows to type in. A long list is edited a page at a time."""

import math
from dataclasses import dataclass, field
from itertools import zip_longest

from flask import request

from app.sentences import Sentence
from app.services.lists import own_lists
from app.storage.models import OwnList
from app.words.reading import MAX_ENTRIES, notes_on
from app.words.word_list import Entry

_PAGE_SIZE = 100
_SPARE_ROWS = 3


@dataclass(frozen=True)
class EditorPage:
    number: int
    last_number: int
    version: int
    entries: list[Entry]
    notes: dict[int, Sentence] = field(default_factory=dict)

    @property
    def is_whole_list(self) -> bool:
        """Whether the list fits on this page.

        Rows are found by position, so only a whole list may be saved over another tab's changes.
        """
        return self.number == self.last_number == 1

    @property
    def replaces(self) -> slice:
        return _rows_of(self.number)


def saved_page(row: OwnList, number: int) -> EditorPage:
    number = _existing(row, number)
    entries = list(own_lists.contents_of(row).entries[_rows_of(number)])
    notes = {note.index: note.text for note in notes_on(entries, row.language)}
    spare = [Entry("")] * _SPARE_ROWS if number == _last_page(row) else []
    return EditorPage(number, _last_page(row), row.version, entries + spare, notes)


def typed_page(row: OwnList) -> EditorPage:
    pairs = zip_longest(request.form.getlist("word"), request.form.getlist("clue"), fillvalue="")
    is_current = request.form.get("version") == str(row.version)
    number = request.form.get("page", 1, type=int)
    return EditorPage(
        number=_existing(row, number) if is_current else min(max(number, 1), MAX_ENTRIES),
        last_number=_last_page(row),
        version=row.version if is_current else 0,
        entries=[Entry(word, clue) for word, clue in pairs],
    )


def _rows_of(number: int) -> slice:
    return slice((number - 1) * _PAGE_SIZE, number * _PAGE_SIZE)


def _existing(row: OwnList, number: int) -> int:
    return min(max(number, 1), _last_page(row))


def _last_page(row: OwnList) -> int:
    return math.ceil(row.size / _PAGE_SIZE)

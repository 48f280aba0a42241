"""The rows of a preview or of a saved list, with the teacher's corrections laid over them.

Corrections are kept apart from the words, and name their rows by content and not by position. So
they still apply after the text is read another way, or the list is changed in another tab.
"""

import hashlib
import math
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from app.pauses import with_pauses
from app.sentences import sentence
from app.services.errors import Refused
from app.words.reading import MAX_ENTRIES, MAX_FILE_BYTES, Skipped
from app.words.word_list import Entry

TOO_MUCH = sentence("That is more than a list can hold. Remove some rows.")

# A correction's key, original entry, corrected entry, and whether its row is kept.
StoredCorrections = list[list[Any]]

# A row's key is a digest of its entry as it was read, and a count, in case two are the same.
_SET_ASIDE, _NEW = "-aside", "new-"


@dataclass(frozen=True)
class Row:
    key: str
    entry: Entry
    is_kept: bool = True
    original: Entry | None = None  # None for a row that the teacher added
    set_aside: Skipped | None = None
    place: float = math.inf  # in the saved list
    # It was corrected, and what it corrected has since gone.
    is_left_over: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.entry.word and not self.entry.clue

    @property
    def is_untouched(self) -> bool:
        """For a row that a page sent: whether it is as it was read, which its key can tell."""
        if self.key.startswith(_digest(self.entry)):
            return self.is_kept != (_SET_ASIDE in self.key)
        return self.is_blank and self.key.startswith(_NEW)

    @property
    def is_corrected(self) -> bool:
        return self.entry != self.original or self.is_kept != (self.set_aside is None)


class WordTable:
    def __init__(
        self,
        entries: Sequence[Entry],
        skipped: Sequence[Skipped] = (),
        stored: StoredCorrections | None = None,
    ) -> None:
        self._uncorrected = {row.key: row for row in _rows_of(entries, skipped)}
        self._corrections = {
            key: Row(key, Entry(*entry), is_kept, Entry(*original) if original else None)
            for key, original, entry, is_kept in stored or ()
        }
        self._lay_corrections_over()

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    @property
    def kept(self) -> list[Row]:
        return sorted((it for it in self._rows.values() if it.is_kept), key=lambda it: it.place)

    @property
    def is_corrected(self) -> bool:
        return any(row.is_corrected for row in self._rows.values())

    def with_media(self, typed: Row) -> Row:
        """A row that a page sent, with the picture and sound that its form does not hold."""
        shown = self._rows.get(typed.key)
        return replace(typed, entry=replace(typed.entry, **shown.entry.media)) if shown else typed

    def correct(self, typed_rows: Iterable[Row]) -> None:
        """Take the rows that a page sent. Rows on other pages keep their corrections."""
        for typed in typed_rows:
            shown = self._rows.get(typed.key) or self._corrections.get(typed.key)
            self._corrections.pop(self._moved_from.get(typed.key, ""), None)
            if correction := _correction(typed, shown):
                self._corrections[typed.key] = correction
            else:
                self._corrections.pop(typed.key, None)
        self._lay_corrections_over()

    def stored_corrections(self) -> StoredCorrections:
        corrections = self._corrections.values()
        size = sum(len(text) for row in corrections for text in row.entry.as_stored)
        if len(corrections) > MAX_ENTRIES or size > MAX_FILE_BYTES:
            raise Refused("words", TOO_MUCH)
        return [
            [row.key, row.original and row.original.as_stored, row.entry.as_stored, row.is_kept]
            for row in corrections
        ]

    def _lay_corrections_over(self) -> None:
        self._rows = dict(self._uncorrected)
        self._moved_from: dict[str, str] = {}
        for key, correction in self._corrections.items():
            if key in self._uncorrected:
                self._rows[key] = _corrected(self._uncorrected[key], correction)
            elif correction.original is None:
                # A form that is sent again after saving holds rows that the list now has.
                if f"{_digest(correction.entry)}-1" not in self._uncorrected:
                    self._rows[key] = correction
            elif not self._move(correction, correction.original) and correction.is_kept:
                typed = Entry(*correction.entry.texts)  # its uploads went with its row
                self._rows[key] = replace(correction, entry=typed, is_left_over=True)

    def _move(self, correction: Row, original: Entry) -> bool:
        """Apply a correction to the row that its own has become, and say if there is one."""
        turned = replace(correction, entry=_swapped(correction.entry), original=_swapped(original))
        for word, change in (
            (original.word, correction),
            (correction.entry.word, correction),
            (original.clue, turned),
        ):
            row = self._by_word.get(word)
            if row is None or row.key in self._corrections or row.key in self._moved_from:
                continue
            if change is correction or row.entry.clue == original.word:
                self._rows[row.key] = _corrected(row, change)
                self._moved_from[row.key] = correction.key
                return True
        return False

    @cached_property
    def _by_word(self) -> dict[str, Row]:
        """The first row with each word."""
        rows = reversed(self._uncorrected.values())
        return {row.entry.word: row for row in rows if row.entry.word}


def new_key() -> str:
    """For a row that the teacher adds."""
    return _NEW + secrets.token_hex(6)


def _rows_of(entries: Sequence[Entry], skipped: Sequence[Skipped]) -> Iterator[Row]:
    seen: Counter[str] = Counter()

    def key_for(name: str) -> str:
        seen[name] += 1
        return f"{name}-{seen[name]}"

    for place, entry in enumerate(with_pauses(entries)):
        yield Row(key_for(_digest(entry)), entry, original=entry, place=place)
    for line in skipped:
        key, between = key_for(_digest(line.entry) + _SET_ASIDE), line.place - 0.5
        yield Row(key, line.entry, False, original=line.entry, set_aside=line, place=between)


def _digest(entry: Entry) -> str:
    return hashlib.sha256("\t".join(entry.texts).encode(errors="replace")).hexdigest()[:16]


def _correction(typed: Row, shown: Row | None) -> Row | None:
    """What to remember of a row that was sent, if anything."""
    if shown is None:
        # It is a spare row, or one from a page that is out of date.
        return None if typed.is_blank or typed.is_untouched or not typed.is_kept else typed
    if typed.is_blank and shown.original is None:
        return None
    # An emptied row is unticked instead, so that it can be brought back.
    entry = shown.original if typed.is_blank and shown.original else typed.entry
    row = replace(shown, entry=entry, is_kept=typed.is_kept and not typed.is_blank)
    return row if row.is_corrected or row.is_left_over else None


def _corrected(row: Row, correction: Row) -> Row:
    """Only the fields that the teacher changed are hers. The rest follow the new reading."""
    before = vars(correction.original) if correction.original else {}
    hers = {name: text for name, text in vars(correction.entry).items() if text != before.get(name)}
    return replace(row, entry=replace(row.entry, **hers), is_kept=correction.is_kept)


def _swapped(entry: Entry) -> Entry:
    return replace(entry, word=entry.clue, clue=entry.word)

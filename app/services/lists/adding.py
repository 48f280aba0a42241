"""Adding words to a saved list, which may have some of them already."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.sentences import Sentence, sentence
from app.services.lists import own_lists
from app.services.lists.row_checks import check, filled_in, within_limit
from app.services.lists.word_table import WordTable
from app.storage.models import OwnList
from app.words.reading.sifting import is_repeat
from app.words.word_list import Entry


class Added(NamedTuple):
    new: int
    updated: int  # words that the list had, which got a clue, note or group
    repeats: int


class KnownWords:
    """A list's entries, to which more are added."""

    def __init__(self, row: OwnList) -> None:
        contents = own_lists.contents_of(row)
        self.entries, self._alphabet = list(contents.entries), contents.alphabet
        self._places: dict[str, list[int]] = {}
        for place, entry in enumerate(self.entries):
            self._places.setdefault(entry.word.lower(), []).append(place)

    def add(self, entry: Entry) -> None:
        place = self._place_of(entry)
        if place is None:
            self.entries.append(entry)
        else:
            self.entries[place] = _updated(self.entries[place], entry)

    def effect_of(self, entry: Entry) -> Sentence | None:
        """What adding it would do, unless that is simply to add a word."""
        place = self._place_of(entry)
        if place is None:
            return None
        known = self.entries[place]
        if _updated(known, entry) == known:
            return sentence("The list has this word already.")
        if known.clue and entry.clue and known.clue != entry.clue:
            return sentence(
                "This replaces the clue that the list has: “%(clue)s”.", clue=known.clue
            )
        return sentence("The list has this word already, and will take the rest of this row.")

    def _place_of(self, entry: Entry) -> int | None:
        places = self._places.get(entry.word.lower(), [])
        exact_first = sorted(places, key=lambda place: self.entries[place].word != entry.word)
        same = (it for it in exact_first if is_repeat(entry, self.entries[it], self._alphabet))
        return next(same, None)


def add_words(row: OwnList, entries: Sequence[Entry]) -> Added:
    # The list's language may have been changed since these words were read.
    entries = check(WordTable(entries), row.language, is_new_language=True).to_save()
    known = KnownWords(row)
    before = list(known.entries)
    for entry in entries:
        known.add(entry)
    new = len(known.entries) - len(before)
    updated = sum(old != now for old, now in zip(before, known.entries, strict=False))
    if new or updated:
        own_lists.replace_list(row, own_lists.settings_of(row), within_limit(known.entries))
    return Added(new, updated, len(entries) - new - updated)


def _updated(known: Entry, entry: Entry) -> Entry:
    """The word keeps its spelling and its group."""
    return replace(filled_in(entry, known), word=known.word, group=known.group or entry.group)

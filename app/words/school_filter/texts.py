"""Judging a whole text: each word alone, then each with its neighbours."""

import re
from functools import lru_cache

from app.words.school_filter.blocklist import Blocklist
from app.words.school_filter.chunks import take_apart
from app.words.school_filter.neighbours import Neighbours

_REMEMBERED_CHUNKS = 100_000
_LONGEST_REMEMBERED_CHUNK = 40


def is_fit_for_school(text: str, language: str = "en") -> bool:
    """Whether a word, phrase or clue in this language may be shown to children."""
    return _judge_of(language).accepts(text)


class _Judge:
    def __init__(self, language: str) -> None:
        self._blocklist = Blocklist(language)
        self._neighbours = Neighbours(self._blocklist, language)
        self._remembered: dict[str, tuple[str, ...]] = {}
        phrases = sorted(entry for entry in self._blocklist.innocent if " " in entry)
        either = "|".join(phrases).replace(" ", r"[\s-]+")
        self._innocent_phrase = re.compile(rf"\b(?:{either})\b", re.IGNORECASE)

    def accepts(self, text: str) -> bool:
        if self._finds_nothing(text):
            return True
        # The filler keeps the words on either side of an innocent phrase from meeting.
        rest, excused = self._innocent_phrase.subn(" innocent ", text)
        return excused > 0 and self._finds_nothing(rest)

    def _finds_nothing(self, text: str) -> bool:
        pieces: list[str] = []
        for chunk in text.split():
            read = self._remembered.get(chunk) or self._read(chunk)
            if read is None:
                return False
            pieces += read
        return len(pieces) < 2 or not self._neighbours.spell_something_blocked(pieces)

    def _read(self, chunk: str) -> tuple[str, ...] | None:
        """The plain pieces of what lies between two spaces, or None if it is blocked."""
        words, pieces = take_apart(chunk)
        if any(map(self._blocklist.blocks, words)):
            return None
        if len(self._remembered) >= _REMEMBERED_CHUNKS:
            self._remembered.clear()
        if len(chunk) <= _LONGEST_REMEMBERED_CHUNK:
            self._remembered[chunk] = pieces
        return pieces


@lru_cache(maxsize=32)
def _judge_of(language: str) -> _Judge:
    return _Judge(language)

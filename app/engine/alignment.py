"""What was typed, laid against the word letter by letter."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

from app.engine.alphabet import Alphabet
from app.engine.spelling import as_compared, right_spellings
from app.engine.text import graphemes


class Fit(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"


class Place(NamedTuple):
    """A letter of the word and what was typed for it. One is empty if it is missing or extra."""

    wanted: str
    typed: str

    @property
    def fit(self) -> Fit:
        if not self.typed:
            return Fit.MISSING
        if not self.wanted:
            return Fit.EXTRA
        return Fit.RIGHT if self.typed == self.wanted else Fit.WRONG


def align(typed: str, written: str, alphabet: Alphabet) -> list[Place]:
    """Pair the letters with the fewest mistakes, against the nearest form of the word.

    The letters are as they are marked, in lower case, so only a right spelling is all RIGHT.
    """
    typed = as_compared(typed, alphabet)
    forms = right_spellings(written, alphabet)
    nearest = max(forms, key=lambda form: SequenceMatcher(None, form, typed).ratio())
    return _paired(graphemes(nearest), graphemes(typed))


def _paired(wanted: Sequence[str], typed: Sequence[str]) -> list[Place]:
    """Levenshtein's method. Letters pair as early as they can: "rabit" lacks the second b."""
    # mistakes[w, t] is the fewest between wanted[w:] and typed[t:], and first[w, t] begins them.
    end = (len(wanted), len(typed))
    mistakes, first = {end: 0}, {}
    for w in range(len(wanted), -1, -1):
        for t in range(len(typed), -1, -1):
            ways = []
            if w < len(wanted) and t < len(typed):
                is_wrong = wanted[w] != typed[t]
                ways.append((mistakes[w + 1, t + 1] + is_wrong, Place(wanted[w], typed[t])))
            if w < len(wanted):
                ways.append((mistakes[w + 1, t] + 1, Place(wanted[w], "")))
            if t < len(typed):
                ways.append((mistakes[w, t + 1] + 1, Place("", typed[t])))
            if ways:
                mistakes[w, t], first[w, t] = min(ways, key=lambda way: way[0])
    places, w, t = [], 0, 0
    while (w, t) != end:
        places.append(place := first[w, t])
        w, t = w + bool(place.wanted), t + bool(place.typed)
    return places

"""What was typed, laid against the word letter by letter."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from operator import itemgetter, ne
from typing import NamedTuple

from app.engine.alphabet import Alphabet
from app.engine.spelling.check import as_compared, right_spellings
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
    return paired(graphemes(nearest_form(typed, written, alphabet)), graphemes(typed))


def nearest_form(compared: str, written: str, alphabet: Alphabet) -> str:
    """The right spelling that is most like what was typed, which is given as it is compared."""
    forms = right_spellings(written, alphabet)
    if len(forms) == 1:
        return forms[0]
    return max(forms, key=lambda form: SequenceMatcher(None, form, compared).ratio())


def paired(
    wanted: Sequence[str], typed: Sequence[str], cost: Callable[[str, str], float] = ne
) -> list[Place]:
    """Pair letters, or longer pieces. A gap costs 1, and one piece for another its `cost`.

    A right beginning is paired first, so "rabit" lacks the second b.
    """
    # Most of a misspelling is right, and setting its ends aside leaves little to search.
    start = _shared_start(wanted, typed)
    end = _shared_start(wanted[start:][::-1], typed[start:][::-1])
    middle = _cheapest(wanted[start : len(wanted) - end], typed[start : len(typed) - end], cost)
    before, after = wanted[:start], wanted[len(wanted) - end :]
    return [*map(Place, before, before), *middle, *map(Place, after, after)]


def _shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    differences = (at for at, pair in enumerate(zip(one, other, strict=False)) if ne(*pair))
    return next(differences, min(len(one), len(other)))


def _cheapest(
    wanted: Sequence[str], typed: Sequence[str], cost: Callable[[str, str], float]
) -> list[Place]:
    """Levenshtein's method."""
    # costs[w, t] is the least between wanted[w:] and typed[t:], and first[w, t] begins that way.
    end = (len(wanted), len(typed))
    costs = {end: 0.0}
    first: dict[tuple[int, int], list[str]] = {}
    for w in range(len(wanted), -1, -1):
        for t in range(len(typed), -1, -1):
            ways = []
            if w < len(wanted) and t < len(typed):
                ways.append((costs[w + 1, t + 1] + cost(wanted[w], typed[t]), wanted[w], typed[t]))
            if w < len(wanted):
                ways.append((costs[w + 1, t] + 1, wanted[w], ""))
            if t < len(typed):
                ways.append((costs[w, t + 1] + 1, "", typed[t]))
            if ways:
                costs[w, t], *first[w, t] = min(ways, key=itemgetter(0))
    places, w, t = [], 0, 0
    while (w, t) != end:
        places.append(place := Place(*first[w, t]))
        w, t = w + bool(place.wanted), t + bool(place.typed)
    return places

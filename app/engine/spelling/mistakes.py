"""Naming the mistakes in one spelling, and the chances that its word gave to make them.

A capital is never a mistake, because marking forgives case.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from enum import StrEnum
from functools import lru_cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from app.engine.alphabet import Alphabet
from app.engine.spelling.alignment import Place, nearest_form, paired
from app.engine.spelling.check import as_compared
from app.engine.spelling.orthography import Orthography
from app.engine.text import graphemes, without_accents

_LEAST_LIKENESS = 0.5
_LENGTH_COST = 0.5  # of b for bb
_UNLIKE_COST = 1.5  # more than a gap, so pieces pair with their like, but less than two gaps


class Kind(StrEnum):
    PATTERN = "pattern"  # a letter or pattern, written another way or left out
    DOUBLE_MISSED = "double-missed"
    DOUBLE_ADDED = "double-added"
    SILENT_E_MISSED = "silent-e-missed"
    SILENT_E_ADDED = "silent-e-added"
    ACCENT_MISSED = "accent-missed"  # or the wrong one
    ACCENT_ADDED = "accent-added"
    SIGN_MISSED = "sign-missed"  # such as a space, a hyphen or an apostrophe
    SWAPPED = "swapped"
    LEFT_OUT = "left-out"
    ADDED = "added"
    GROUP = "group"  # not a kind of mistake, but words that a list keeps together


class Topic(NamedTuple):
    """Something to teach. A pattern or a group has a name."""

    kind: Kind
    name: str = ""

    @property
    def is_in_any_word(self) -> bool:
        return self in _IN_ANY_WORD


class Mistake(NamedTuple):
    topic: Topic
    typed: str = ""  # in a pattern's place, or the letter that was added


class Reading(NamedTuple):
    chances: frozenset[Topic]
    mistakes: frozenset[Mistake]


_IN_ANY_WORD = frozenset(
    Topic(kind)
    for kind in (
        *(Kind.DOUBLE_ADDED, Kind.SILENT_E_ADDED, Kind.ACCENT_ADDED),
        *(Kind.SWAPPED, Kind.LEFT_OUT, Kind.ADDED),
    )
)
_NO_EVIDENCE = Reading(frozenset(), frozenset())


# A class makes the same few mistakes, and its report is loaded again and again.
@lru_cache(maxsize=16384)
def read_spelling(typed: str, written: str, orthography: Orthography) -> Reading:
    """A wild guess is no evidence either way, so it has no mistakes and no chances."""
    typed = as_compared(typed, orthography.alphabet)
    word = nearest_form(typed, written, orthography.alphabet)
    chances = topics_in(word, orthography)
    if typed == word:
        return Reading(chances, frozenset())
    if not typed or len(typed) > 3 * len(word):
        return _NO_EVIDENCE
    slips, mended = _mend_slips(word, typed, orthography)
    cost = partial(_piece_cost, vowels=orthography.alphabet.vowels)
    places = paired(orthography.pieces(word), orthography.pieces(mended), cost)
    if _is_wild(word, typed, places):
        return _NO_EVIDENCE
    return Reading(chances, frozenset([*slips, *_in_pieces(places, word, mended, orthography)]))


@lru_cache(maxsize=4096)
def topics_in(word: str, orthography: Orthography) -> frozenset[Topic]:
    """All that can go wrong in a right spelling, given as it is compared."""
    letters = graphemes(word)
    has = {
        Kind.DOUBLE_MISSED: any(orthography.is_double(a + b) for a, b in pairwise(letters)),
        Kind.SILENT_E_MISSED: orthography.has_silent_e(word),
        Kind.ACCENT_MISSED: any(_has_accent(it, orthography.alphabet) for it in letters),
        Kind.SIGN_MISSED: any(map(_is_sign, letters)),
    }
    patterns = {Topic(Kind.PATTERN, it) for it in orthography.pieces(word) if not _is_sign(it)}
    return _IN_ANY_WORD | patterns | {Topic(kind) for kind, is_so in has.items() if is_so}


def _mend_slips(word: str, typed: str, orthography: Orthography) -> tuple[list[Mistake], str]:
    """Name the mistakes that are about single letters, and give the spelling without them.

    Left in, they would split into other pieces: "form" for "from" is not a mistake about "or".
    """
    places = paired(_runs(word), _runs(typed), _run_cost)
    slips, mended = [], [place.typed for place in places]
    for at, place in enumerate(places):
        if place.wanted == mended[at]:
            continue
        if kind := _slip_at(places, at, orthography):
            mended[at] = place.wanted
            slips.append(Mistake(Topic(kind)))
        elif _is_swap(places[at : at + 2], orthography.pieces(word)):
            mended[at : at + 2] = place.wanted, place.typed
            slips.append(Mistake(Topic(Kind.SWAPPED)))
    return slips, "".join(mended)


def _runs(text: str) -> list[str]:
    """Its letters, with a double as one."""
    return ["".join(run) for _, run in groupby(graphemes(text))]


def _run_cost(wanted: str, typed: str) -> float:
    return 0 if wanted == typed else _LENGTH_COST if wanted[0] == typed[0] else 1


def _slip_at(places: list[Place], at: int, orthography: Orthography) -> Kind | None:
    wanted, typed = places[at]
    if wanted and _is_sign(wanted) and (not typed or _is_sign(typed)):
        return Kind.SIGN_MISSED
    # Beside a gap, it is part of something larger: kk for ck, or é for er.
    if not all(all(place) for place in places[max(at - 1, 0) : at + 2]):
        return None
    if wanted == 2 * typed and orthography.is_double(wanted):
        return Kind.DOUBLE_MISSED
    if typed == 2 * wanted and orthography.is_double(typed):
        return Kind.DOUBLE_ADDED
    return _accent_slip(wanted, typed, orthography.alphabet)


def _accent_slip(wanted: str, typed: str, alphabet: Alphabet) -> Kind | None:
    if len(graphemes(wanted)) > 1 or without_accents(wanted) != without_accents(typed):
        return None
    if _has_accent(wanted, alphabet):
        return Kind.ACCENT_MISSED
    is_added = wanted == without_accents(wanted) and _has_accent(typed, alphabet)
    return Kind.ACCENT_ADDED if is_added else None


def _is_swap(two: list[Place], pieces: list[str]) -> bool:
    """Unless the two are a pattern: "wrote ei for ie" says more."""
    wanted = "".join(place.wanted for place in two)
    return all(two[0]) and two[1:] == [two[0][::-1]] and wanted not in pieces


def _in_pieces(
    places: list[Place], word: str, typed: str, orthography: Orthography
) -> Iterator[Mistake]:
    for place in _wrong_pieces(places):
        wanted, written = place
        is_last = place == places[-1]
        if _is_with_e(wanted, written, is_last) and orthography.has_silent_e(word):
            yield Mistake(Topic(Kind.SILENT_E_MISSED))
        elif _is_with_e(written, wanted, is_last) and orthography.has_silent_e(typed):
            yield Mistake(Topic(Kind.SILENT_E_ADDED))
        elif not wanted:
            yield Mistake(Topic(Kind.ADDED), "" if _is_sign(written) else written)
        elif _is_sign(wanted):
            yield Mistake(Topic(Kind.SIGN_MISSED))
        else:
            yield Mistake(Topic(Kind.PATTERN, wanted), written)
            if not written:
                yield Mistake(Topic(Kind.LEFT_OUT))


def _wrong_pieces(places: list[Place]) -> Iterator[Place]:
    """Several pieces that stand for one are one mistake: ks for x, or shun for tion."""
    for is_right, found in groupby(places, key=lambda place: place.wanted == place.typed):
        run = [] if is_right else list(found)
        wanted = [place.wanted for place in run if place.wanted]
        if len(wanted) == 1:
            yield Place(wanted[0], "".join(place.typed for place in run))
        else:
            yield from run


def _is_with_e(longer: str, shorter: str, is_last: bool) -> bool:
    return longer == f"{shorter}-e" or (is_last and longer == f"{shorter}e")


def _is_wild(word: str, typed: str, places: list[Place]) -> bool:
    """Under half is right, both by pieces and by letters. "Sor" has half the pieces of "saw"."""
    if sum(wanted == written for wanted, written in places) >= _LEAST_LIKENESS * len(places):
        return False
    if sorted(word) == sorted(typed):  # "deb" for "bed" shows that b and d are confused
        return False
    letters = SequenceMatcher(None, without_accents(word), without_accents(typed))
    return letters.ratio() < _LEAST_LIKENESS


def _piece_cost(wanted: str, typed: str, vowels: str) -> float:
    if wanted == typed:
        return 0
    is_alike = (wanted[0] in vowels) == (typed[0] in vowels) or wanted in typed or typed in wanted
    return 1 if is_alike else _UNLIKE_COST


def _has_accent(letter: str, alphabet: Alphabet) -> bool:
    """German ä and Spanish ñ are letters of their own, and an Arabic hamza is no accent."""
    is_marked = letter != without_accents(letter) and letter not in alphabet.keys
    return is_marked and not alphabet.right_to_left


def _is_sign(piece: str) -> bool:
    return not piece[0].isalnum()

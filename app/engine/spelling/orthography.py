"""The pieces that a language's words are spelled with: "chain" is ch, ai and n."""

from functools import lru_cache
from typing import NamedTuple

import regex

from app.engine.alphabet import Alphabet
from app.engine.languages import alphabet_for
from app.engine.text import without_accents

# Letters that are taught together. Arabic and Hebrew have none, and doubles need no entry.
_PATTERNS = {
    "cs": "ch ou",
    "da": "ng hj hv sj ej øj",
    "de": "sch ch ck tz pf ph qu ng ei ai ie eu äu au ah eh ih oh uh äh öh üh",
    "el": "αι ει οι ου αυ ευ μπ ντ γκ τσ τζ",
    "en": "tch dge igh tion sion ch sh th wh ph ck ng qu kn wr "
    "ai ay ee ea ie ei ey oa oe oo ou ow oi oy ue ew au aw",
    "es": "ch ll rr qu",
    "fi": "ng nk",
    "fr": "eau ch ph gn qu au ou oi ai ei eu",
    "it": "gli ch gh gn sc cq qu",
    "la": "ae oe ch ph th qu",
    "nb": "skj kj sj gj hj hv ng ei øy au",
    "nl": "sch ch ng nk ij ei ie oe ou au eu ui",
    "pl": "ch cz sz rz dz dź dż",
    "pt": "ch lh nh rr ss qu ão",
    "ru": "тьс тс",
    "sv": "skj stj sj tj kj dj gj hj lj ng ck",
    "uk": "дж дз",
}
# These are one piece only in some places: the ar of "car", but not of "carry" or "parent".
_PATTERNS_IN_CONTEXT = {
    "en": r"(?:air|ear|[aeiou]r)(?![aeiouyr])|(?<=[aeiouy].*[^\Waeiou])(?:le|el|al)\b",
    "fr": r"(?:[ae]in|[aeio][nm])(?![aeiouyéèênm])|(?<=\w\w)e[rz]\b",
}
# The e of "cake" belongs to its a, so it is moved there, as the piece a-e.
_SPLIT_VOWEL = {"en": regex.compile(r"(?<![aeio]|(?<!q)u)([aeiou])([bcdfgklmnpstvz])e\b")}
_JOINER = "\0"  # tidy text has none
_SILENT_E = {
    "en": regex.compile(r"[aeiouy]\w*(?<![aeiou])e\b"),
    "fr": regex.compile(r"[aeiouyàâéèêîôû]\w*e\b"),
}


class Orthography(NamedTuple):
    """A language's spelling, with any more patterns that a list teaches."""

    language: str
    taught: frozenset[str] = frozenset()

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_for(self.language)

    def pieces(self, text: str) -> list[str]:
        """Split a spelling, given as it is compared. The longest pattern wins: tch beats ch."""
        if self.language == "el":  # its accent marks stress, and makes no other vowel
            text = without_accents(text)
        if split_vowel := _SPLIT_VOWEL.get(self.language):
            text = split_vowel.sub(self._joined, text)
        return [piece.replace(_JOINER, "-") for piece in _piece_finder(self).findall(text)]

    def is_double(self, letters: str) -> bool:
        """The bb of "rabbit", but not the ee of "feet", which is a sound of its own."""
        is_twice = len(letters) == len("bb") and letters[0] == letters[1] and letters.isalpha()
        return is_twice and letters not in _PATTERNS.get(self.language, "").split()

    def has_silent_e(self, text: str) -> bool:
        silent_e = _SILENT_E.get(self.language)
        return bool(silent_e and silent_e.search(text))

    def _joined(self, found: regex.Match[str]) -> str:
        """A list that teaches "ake" or "ice" keeps it whole."""
        is_taught = any(it.endswith(found[0][1:]) for it in self.taught)
        return found[0] if is_taught else f"{found[1]}{_JOINER}e{found[2]}"


@lru_cache(maxsize=256)
def _piece_finder(orthography: Orthography) -> regex.Pattern[str]:
    language, taught = orthography
    patterns = {*_PATTERNS.get(language, "").split(), *taught}
    in_context = _PATTERNS_IN_CONTEXT.get(language)
    ways = [f".{_JOINER}e", *map(regex.escape, patterns), in_context, r"\X"]
    # POSIX matching takes the longest of the ways, and not the first.
    return regex.compile("|".join(filter(None, ways)), regex.POSIX)

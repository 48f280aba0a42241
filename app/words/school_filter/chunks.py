"""Finding the words in a chunk, which is whatever lies between two spaces."""

import re
from collections.abc import Collection

import regex

from app.words.school_filter.letters import latin_readings, visible

# Without its ending, "he's hit" has no stray s to join the next word.
_CONTRACTION = re.compile(r"(?<=\w)['’](?:s|re|d|ll|t|m|ve)\b", re.IGNORECASE)
_WORD_WITH_SIGNS = regex.compile(r"[\p{L}\p{M}\d@$!|+(<#%?*]+|\p{So}")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_CAMEL_CASE_PART = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")
_PIECE = regex.compile(r"(?:[\p{L}\p{M}\d@$]|!(?=\p{L}))+|(?<![\p{L}\d!])!")
_DIGITS_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")


def take_apart(chunk: str) -> tuple[Collection[str], tuple[str, ...]]:
    """The words that a chunk may hold, and its pieces in order, all in lower case."""
    bare = chunk.rstrip(".,;:")
    if bare.isascii() and bare.isalpha() and (bare.islower() or bare.istitle()):
        alone = (bare.lower(),)
        return alone, alone
    shown = _CONTRACTION.sub("", visible(chunk))
    lower = shown.replace("İ", "i").lower()
    words = {*_WORD_WITH_SIGNS.findall(lower), *_WORD.findall(lower), *_camel_case_parts(shown)}
    return words, tuple(map(_plain, _PIECE.findall(lower)))


def _camel_case_parts(chunk: str) -> list[str]:
    # A mark that composes with no letter would cut a word in two.
    if not chunk.isascii() and regex.search(r"\p{M}", chunk):
        return []
    return [part.lower() for part in _CAMEL_CASE_PART.findall(chunk)]


def _plain(piece: str) -> str:
    latin = latin_readings(piece)[0]
    # "Level 5 hit" holds a number, not an s.
    return latin if latin.isdigit() else latin.translate(_DIGITS_AS_LETTERS)

"""Spelling patterns, such as sh and igh, which a game can have as single tiles and keys."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import regex

from app.engine.alphabet import Alphabet
from app.engine.errors import RuleError
from app.engine.languages import alphabet_for
from app.sentences import plural

MAX_PATTERNS = 24  # as many as a phone has room for
_PATTERN_LENGTHS = range(2, 6)
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
# In a longer name, such as "The words with th", these are not what the group is about.
_SMALL_WORDS = frozenset({"and", "as", "in", "the", "with"})


class TooManyPatterns(RuleError):
    """Their keys would not fit on a phone."""


def patterns_named(group: str, words: Iterable[str], alphabet: Alphabet) -> set[str]:
    """The patterns in a group's name, if most of its words have one: "ai / ay" has two.

    "Animals" has none. Nor has "a-e": its letters stand apart, so they cannot share a tile.
    """
    names = {alphabet.spell(part) for part in _LETTERS.findall(group)}
    names = {it for it in (names - _SMALL_WORDS or names) if len(it) in _PATTERN_LENGTHS}
    if not names:
        return set()
    spellings = [alphabet.spell(word) for word in words]
    # The "ship" of "sh as in ship" is an example, and its key would give a word away.
    patterns = {name for name in names if any(name in it and name != it for it in spellings)}
    with_one = sum(any(pattern in it for pattern in patterns) for it in spellings)
    return patterns if 2 * with_one > len(spellings) else set()


@lru_cache(maxsize=256)
def alphabet_with(language: str, patterns: str) -> Alphabet:
    """A language's alphabet, with a key for each of the patterns, which have spaces between."""
    keys = tuple(patterns.split())
    if len(keys) > MAX_PATTERNS:
        raise TooManyPatterns(
            plural(
                "There are keys for at most %(num)s pattern, and this list has %(count)s.",
                "There are keys for at most %(num)s patterns, and this list has %(count)s.",
                MAX_PATTERNS,
                count=len(keys),
            )
        )
    return replace(alphabet_for(language), patterns=keys) if keys else alphabet_for(language)

"""Choosing the next word."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache

from app.words.builtin import builtin_lists, medium_list_id
from app.words.word_list import Entry

_DRAWS = 5
_DAILY_LENGTHS = range(5, 10)
# A winner would be told "The word was incorrect".
_VERDICTS = {"correct", "incorrect", "right", "wrong"}


def draw_unplayed(entries: Sequence[Entry], played: Collection[str]) -> Entry | None:
    """Most of a long list is unplayed, so a few draws seldom fail and save going through it all."""
    draws = (secrets.choice(entries) for _ in range(_DRAWS))
    return next((entry for entry in draws if entry.word not in played), None)


def choose_fresh(entries: Sequence[Entry], played: Sequence[str]) -> Entry:
    """A random one of the least-played entries, so none repeats until all are used up."""
    times_played = Counter(played)
    fewest = min(times_played.get(entry.word, 0) for entry in entries)
    fresh = [entry for entry in entries if times_played.get(entry.word, 0) == fewest]
    # A new pass through the list must not open with the word that closed the last one.
    return secrets.choice([entry for entry in fresh if entry.word not in played[-1:]] or fresh)


def still_to_win(
    entries: Sequence[Entry], won: Collection[str], played: Sequence[str]
) -> Sequence[Entry]:
    """These come before any that was won, so that a list can be finished. But not twice running."""
    left = [entry for entry in entries if entry.word not in won]
    return left if any(entry.word not in played[-1:] for entry in left) else entries


def word_of_the_day(day: date, language: str) -> str:
    """The same on every server, and not repeated until every daily word has had its day."""
    words = _daily_words(language)
    return words[day.toordinal() % len(words)]


@cache
def _daily_words(language: str) -> list[str]:
    entries = builtin_lists()[medium_list_id(language)].entries
    words = {entry.word for entry in entries if len(entry.word) in _DAILY_LENGTHS} - _VERDICTS
    # A hash shuffles alike in every version of Python; `random.shuffle` makes no such promise.
    return sorted(words, key=lambda word: hashlib.sha256(word.encode()).digest())

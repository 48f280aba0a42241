"""Choosing a language's dictionary, and its easy, medium and hard words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app.words.from_scowl.build import LENGTHS
from app.words.from_scowl.curation import words_as_written
from app.words.from_scowl.difficulty import Level
from app.words.school_filter import is_fit_for_school

DATA_FOLDER = Path(__file__).with_name("data")
# This many base words of each language were read for left-out.txt. Read the new ones to raise it.
BASES_READ = 6000
_TOO_COMMON_TO_BE_HARD = 1500
_SHORTEST_HARD = 6


class Form(NamedTuple):
    text: str
    base: str  # "Haus" for "Häuser", and for "Haus"
    is_checked: bool = True  # by a spelling list
    looks_english: bool = False


@dataclass(frozen=True)
class Labels:
    known_by_8: frozenset[str]
    known_by_11: frozenset[str]
    left_out: frozenset[str]
    poor_puzzles: frozenset[str] = frozenset()


def read_labels(language: str) -> Labels:
    names = ("known-by-8", "known-by-11", "left-out", "poor-puzzles")
    return Labels(*(words_as_written(DATA_FOLDER / language / f"{it}.txt") for it in names))


def common_bases(forms: Sequence[Form]) -> list[str]:
    """Commonest first. No label has a say, so leaving a word out brings in no unread one."""
    inflected = _inflected(forms)
    bases = [
        it.text
        for it in forms
        if it.text == it.base and it.is_checked and not it.looks_english and len(it.text) > 1
        # A capital is a German noun or a name, and a name takes no ending but -s.
        if it.text.islower() or it.text in inflected
    ]
    return bases[:BASES_READ]


def build_lists(forms: Sequence[Form], labels: Labels, language: str) -> dict[Level, list[str]]:
    rarer = _inflected(forms).intersection(common_bases(forms)[_TOO_COMMON_TO_BE_HARD:])
    rarer -= labels.poor_puzzles
    levels = {
        Level.EASY: labels.known_by_8,
        Level.MEDIUM: labels.known_by_11,
        Level.HARD: frozenset(word for word in rarer if len(word) >= _SHORTEST_HARD),
    }
    lists = {}
    taken: set[str] = set()
    for level, words in levels.items():
        # "essen" and "Essen" are one puzzle.
        fresh = {it.lower(): it for it in sorted(words) if _is_fit(it, labels, language)}
        lists[level] = [fresh[it] for it in sorted(fresh.keys() - taken) if len(it) in LENGTHS]
        taken.update(fresh)
    return lists


def build_dictionary(forms: Sequence[Form], labels: Labels, language: str) -> list[str]:
    """The fit base words, with those of their inflections that are in use."""
    candidates = {*common_bases(forms), *labels.known_by_8, *labels.known_by_11}
    bases = {it for it in candidates if _is_fit(it, labels, language)}
    inflections = {
        it.text.lower(): it.text
        for it in forms
        if it.base in bases and it.is_checked and not it.looks_english and len(it.text) > 1
        if _is_fit(it.text, labels, language)
    }
    # A player cannot tell "reise" from "Reise", so an inflection gives way to a base word.
    unlike_bases = inflections.keys() - {it.lower() for it in bases}
    return sorted(bases.union(inflections[it] for it in unlike_bases))


def _inflected(forms: Sequence[Form]) -> set[str]:
    """The base words that are seen with an ending."""
    return {
        it.base
        for it in forms
        if it.is_checked and it.text != it.base
        if it.base.islower() or it.text != it.base + "s"
    }


def _is_fit(word: str, labels: Labels, language: str) -> bool:
    return word not in labels.left_out and is_fit_for_school(word, language)

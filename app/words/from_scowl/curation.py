"""The judgements that SCOWL cannot make, read from the files in data/."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

DATA_FOLDER = Path(__file__).parent / "data"


class Familiarity(StrEnum):
    """Who knows a word. Each value names a data file."""

    YOUNG = "known-by-8"
    OLDER = "known-by-11"
    STRETCH = "met-by-11"


@dataclass(frozen=True)
class Curation:
    familiarity: Mapping[str, Familiarity]
    left_out: frozenset[str]
    base_words: frozenset[str]


@dataclass(frozen=True)
class DictionaryCuration:
    unfit: frozenset[str]
    innocent: frozenset[str]
    not_words: frozenset[str]


def read_curation(folder: Path = DATA_FOLDER) -> Curation:
    """A word with two labels takes the younger."""
    familiarity = {
        word: label
        for label in reversed(Familiarity)
        for word in read_words(folder / f"{label}.txt")
    }
    return Curation(
        familiarity,
        left_out=read_words(folder / "left-out.txt") | read_words(folder / "poor-puzzles.txt"),
        base_words=read_words(folder / "base-words.txt"),
    )


def read_dictionary_curation(folder: Path = DATA_FOLDER) -> DictionaryCuration:
    return DictionaryCuration(
        unfit=read_words(folder / "left-out.txt") | read_words(folder / "dictionary-unfit.txt"),
        innocent=read_words(folder / "dictionary-innocent.txt"),
        not_words=read_words(folder / "dictionary-not-words.txt"),
    )


def read_words(file: Path) -> frozenset[str]:
    return frozenset(map(str.lower, words_as_written(file)))


def words_as_written(file: Path) -> frozenset[str]:
    """Words are separated by spaces or lines, and # starts a comment."""
    lines = file.read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())

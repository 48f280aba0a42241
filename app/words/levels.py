"""The ladder that Play follows: which words, and how many lives, at each level.

A win climbs one level and a loss drops three. A player therefore settles where wins and losses
cancel out, which is at three wins in four, whoever they are. benchmarks/levels.py shows it.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from app.engine.game import Status
from app.engine.languages import ALPHABETS
from app.words.builtin import graded_lists, themes_in
from app.words.word_list import WordList

_SUFFIX = "-level"


class Words(StrEnum):
    """The last three are the `level` of a graded list, which has no clues."""

    PICTURED = "pictured"
    CLUED = "clued"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Rung(NamedTuple):
    words: Words
    lives: int
    first_letter: bool = False

    @property
    def shows_clue(self) -> bool:
        return self.words in {Words.PICTURED, Words.CLUED}


# By level. Games store these numbers, so add rungs only at the ends. Beginners start at 0.
RUNGS = {
    -7: Rung(Words.PICTURED, 24, first_letter=True),
    -6: Rung(Words.PICTURED, 20, first_letter=True),
    -5: Rung(Words.PICTURED, 16, first_letter=True),
    -4: Rung(Words.PICTURED, 14, first_letter=True),
    -3: Rung(Words.PICTURED, 12, first_letter=True),
    -2: Rung(Words.PICTURED, 10, first_letter=True),
    -1: Rung(Words.PICTURED, 10),
    0: Rung(Words.PICTURED, 8),
    1: Rung(Words.PICTURED, 6),
    2: Rung(Words.CLUED, 8),
    3: Rung(Words.CLUED, 6),
    4: Rung(Words.EASY, 10),
    5: Rung(Words.EASY, 8),
    6: Rung(Words.MEDIUM, 8),
    7: Rung(Words.MEDIUM, 7),
    8: Rung(Words.MEDIUM, 6),
    9: Rung(Words.HARD, 6),
    10: Rung(Words.HARD, 5),
    11: Rung(Words.HARD, 4),
    12: Rung(Words.HARD, 3),
}
FIRST_LEVEL = 0
_STEPS = {Status.WON: 1, Status.LOST: -3, Status.PLAYING: 0}


def level_after(level: int, status: Status) -> int:
    return min(max(level + _STEPS[status], min(RUNGS)), max(RUNGS))


def level_list_id(language: str) -> str:
    """What a form sends as its list, to ask for a word at the player's level."""
    return language + _SUFFIX


def language_of_level_list(list_id: str) -> str | None:
    language = list_id.removesuffix(_SUFFIX)
    return language if language != list_id and language in ALPHABETS else None


def lists_for(rung: Rung, language: str) -> list[WordList]:
    """Where a language has no lists of the rung's kind, its themes stand in."""
    themes = list(themes_in(language))
    if rung.words is Words.PICTURED:
        fitting = [it for it in themes if it.entries[0].picture]
    elif rung.words is Words.CLUED:
        fitting = [it for it in themes if it.entries[0].clue and it.level != Words.HARD]
    else:
        fitting = [it for it in graded_lists(language) if it.level == rung.words]
    return fitting or themes


def least_played(lists: Sequence[WordList], games_played: Mapping[str, int]) -> list[WordList]:
    """Those that the player is least far through, so that all run out at about the same time."""
    share = {it.id: games_played.get(it.id, 0) / len(it.entries) for it in lists}
    least = min(share.values())
    return [it for it in lists if share[it.id] == least]

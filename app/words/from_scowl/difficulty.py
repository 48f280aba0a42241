"""A word's level, from who knows it and how hard its letters are to find."""

from enum import StrEnum

from app.engine.game import MAX_LIVES, Game, Move, MoveKind, Rules
from app.engine.languages import ENGLISH
from app.engine.word import Word
from app.words.from_scowl.curation import Familiarity

# Commonest first, in words like these. Fixed, so that dropping a word moves no other.
LETTERS_BY_FREQUENCY = "eartionslcupdmhgbyfwkvxqjz"
_MOVES_BY_FREQUENCY = tuple(Move(MoveKind.LETTER, letter) for letter in LETTERS_BY_FREQUENCY)

# A word that SCOWL ranks as uncommon is slower to spot half-finished, so it counts extra misses.
UNCOMMON_FROM_SIZE = 40
UNCOMMON_EXTRA_MISSES = 3

MOST_MISSES_FOR_EASY = 13
MOST_MISSES_FOR_MEDIUM = 19


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def level_of(word: str, familiarity: Familiarity, scowl_size: int) -> Level:
    # Children try the vowels first, so a word with none takes five lives at the start.
    if familiarity is Familiarity.STRETCH or set(word).isdisjoint(ENGLISH.vowels):
        return Level.HARD
    misses = misses_by_frequency(word)
    # Young children's words are exempt: SCOWL ranks "teddy" and "seagull" as rare.
    if familiarity is Familiarity.OLDER and scowl_size >= UNCOMMON_FROM_SIZE:
        misses += UNCOMMON_EXTRA_MISSES
    if familiarity is Familiarity.YOUNG and misses <= MOST_MISSES_FOR_EASY:
        return Level.EASY
    return Level.MEDIUM if misses <= MOST_MISSES_FOR_MEDIUM else Level.HARD


def misses_by_frequency(word: str) -> int:
    """Wrong guesses of a player who tries the commonest letters first and never reads the word."""
    last_needed = max(map(LETTERS_BY_FREQUENCY.index, word))
    moves = _MOVES_BY_FREQUENCY[: last_needed + 1]
    return Game(Word(word, ENGLISH), Rules(lives=MAX_LIVES), moves).wrong_count

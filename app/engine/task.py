"""What a player is asked to do with a word, and the steps of spelling it."""

from enum import StrEnum
from typing import NamedTuple


class Task(StrEnum):
    GUESS = "guess"
    GUESS_THEN_SPELL = "guess-then-spell"
    SPELL = "spell"  # from its sound, clue or picture, with no blanks

    @property
    def asks_guessing(self) -> bool:
        return self is not Task.SPELL

    @property
    def asks_spelling(self) -> bool:
        return self is not Task.GUESS


class SpellingStep(StrEnum):
    LOOK = "look"  # at a word that was guessed, before covering it
    TYPE = "type"
    WAIT = "wait"  # to be told whether it was right
    RIGHT = "right"
    COPY = "copy"  # it was wrong, and is to be copied out
    SHOWN = "shown"  # it was not right, and there is nothing more to do


class Spelling(NamedTuple):
    step: SpellingStep
    typed: str = ""

    @classmethod
    def told(cls, typed: str, *, is_right: bool, to_copy: bool) -> "Spelling":
        if is_right:
            return cls(SpellingStep.RIGHT, typed)
        return cls(SpellingStep.COPY if to_copy else SpellingStep.SHOWN, typed)

    @property
    def is_due(self) -> bool:
        """Whether the one try that counts is still to come."""
        return self.step in {SpellingStep.LOOK, SpellingStep.TYPE}

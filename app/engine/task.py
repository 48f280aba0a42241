"""What a player is asked to do with a word."""

from enum import StrEnum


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

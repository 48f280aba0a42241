"""One error for each mistake. Every message is a sentence that a player can be shown."""

from app.sentences import ExplainedError, sentence


class RuleError(ExplainedError, ValueError):
    """Something that the rules do not allow."""


class UnknownLanguage(RuleError):
    """There is no alphabet for this language code."""


class UnplayableWord(RuleError):
    """The word could not be won from a keyboard."""


class LivesOutOfRange(RuleError):
    """Too few lives, or too many."""


class BadPattern(RuleError):
    """No game could show this pattern with these missed letters."""


class NoSuchWord(RuleError):
    """The dictionary has no word of the kind that was asked for."""


class MoveRefused(RuleError):
    """The move is not counted and costs nothing."""


class InvalidGuess(MoveRefused):
    """Neither a letter on the keyboard nor a word."""


class RepeatedGuess(MoveRefused):
    """The guess was made before."""


class WrongLength(MoveRefused):
    """A whole-word guess has too many letters or too few."""


class LastLetter(MoveRefused):
    def __init__(self) -> None:
        super().__init__(sentence("A hint never gives the last letter. You can find it!"))


class GameOver(MoveRefused):
    def __init__(self) -> None:
        super().__init__(sentence("This game is over."))


class Contradiction(RuleError):
    """A player's answers about their own word cannot all be true."""

"""What the last move did, in words."""

from dataclasses import dataclass

from app.engine.game import Game, Move, MoveKind, Status
from app.engine.text import count_of


@dataclass(frozen=True)
class Message:
    tone: str  # start, hit, miss, refused, won or lost
    text: str


def message_for(game: Game, refusal: str) -> Message:
    """Worked out from the game, so a reload or a second tab says the same."""
    if game.is_over:
        return Message(game.status.value, f"{refusal} {_ending(game)}".strip())
    if refusal:
        return Message("refused", f"{refusal} No life lost.")
    if not game.guesses:
        vowel_note = " Each + is a vowel." if game.rules.vowel_help else ""
        return Message("start", f"Pick a letter to begin.{vowel_note}")
    last = game.guesses[-1]
    if game.is_hit(last):
        times = game.word.spelling.count(last.text)
        how_often = {1: "", 2: " twice"}.get(times, f" {times} times")
        return Message("hit", f"Yes! “{last.text}” is there{how_often}.")
    return Message("miss", _miss(last))


def _miss(guess: Move) -> str:
    if guess.kind is MoveKind.LETTER:
        return f"No “{guess.text}” in this one."
    return f"No, it is not “{guess.text}”."


def _ending(game: Game) -> str:
    if game.gave_up:
        return "You gave up on this one."
    if game.status is Status.LOST:
        return f"{_miss(game.misses[-1])} Out of lives!"
    if not game.misses:
        return "You won without a single miss!"
    return f"You won with {count_of(game.lives_left, 'life', 'lives')} to spare!"

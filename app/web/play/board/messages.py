"""What the last move did, in words."""

from dataclasses import dataclass

from app.engine.game import Game, Move, MoveKind, Status
from app.engine.text import count_of

_ENDINGS = {
    MoveKind.GIVE_UP: "You gave up on this one.",
    MoveKind.TIME_OUT: "Time is up!",
    MoveKind.STOP: "This word is closed.",
}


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
    if game.hint:
        return Message("start", f"Hint: “{game.hint}” is a good one to try.")
    if not game.guesses:
        vowel_note = " Each + is a vowel." if game.rules.vowel_help else ""
        return Message("start", f"Pick a letter to begin.{vowel_note}")
    return verdict_on(game, game.guesses[-1])


def verdict_on(game: Game, guess: Move) -> Message:
    if game.is_hit(guess):
        times = game.word.spelling.count(guess.text)
        how_often = {1: "", 2: " twice"}.get(times, f" {times} times")
        return Message("hit", f"Yes! “{guess.text}” is there{how_often}.")
    if guess.kind is MoveKind.LETTER:
        return Message("miss", f"No “{guess.text}” in this one.")
    return Message("miss", f"No, it is not “{guess.text}”.")


def _ending(game: Game) -> str:
    if game.ended_by:
        return _ENDINGS[game.ended_by]
    if game.status is Status.LOST:
        return f"{verdict_on(game, game.misses[-1]).text} Out of lives!"
    if not game.misses:
        return "You won with no misses!"
    return f"You won with {count_of(game.lives_left, 'life', 'lives')} to spare!"

"""The word of the day's result as text to paste: what happened, in order, with no letter."""

from datetime import date

from app.engine.game import HINTS, Game, Move, MoveKind, Status
from app.engine.languages import ENGLISH
from app.sentences import Sentence, plural, sentence
from app.web.links import share_url
from app.web.translation import translate


def result_to_share(game: Game, day: date) -> str:
    outcome = _outcome(game, str(day))
    if game.hint_count:
        outcome = plural(
            "%(outcome)s, %(num)s hint",
            "%(outcome)s, %(num)s hints",
            game.hint_count,
            outcome=outcome,
        )
    marks = "".join(_mark(game, move) for move in game.moves)
    alphabet = game.word.alphabet
    link = share_url("daily.show", language=None if alphabet is ENGLISH else alphabet.code)
    return "\n".join((translate(outcome), marks, link))


def _outcome(game: Game, day: str) -> Sentence:
    if game.ended_by is MoveKind.GIVE_UP:
        return plural(
            "Hangman %(day)s: gave up after %(num)s guess",
            "Hangman %(day)s: gave up after %(num)s guesses",
            len(game.guesses),
            day=day,
        )
    score = f"{game.wrong_count}/{game.rules.lives - game.hint_count}"
    if game.status is Status.WON:
        return sentence("Hangman %(day)s: solved, %(score)s wrong", day=day, score=score)
    return sentence("Hangman %(day)s: not solved, %(score)s wrong", day=day, score=score)


def _mark(game: Game, move: Move) -> str:
    if move in game.guesses:
        return "🟢" if game.is_hit(move) else "❌"
    if move.kind in HINTS:
        return "💡"
    return "🏳️" if move.kind is MoveKind.GIVE_UP else ""

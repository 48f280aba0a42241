"""The coach's look back at a finished game. Anyone but its player gets a 404."""

from flask import Blueprint, render_template

from app.engine.review import CoachNote
from app.sentences import Sentence, plural, sentence
from app.services.play import coach, moves
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player

blueprint = Blueprint("coach", __name__)

# How near to the best letter's chance a guess must come to earn each verdict.
_BEST, _GOOD, _FAIR = 0.99, 0.7, 0.4


@blueprint.get("/games/<id:game_id>/coach")
@open_to(Who.PLAYER)
def show(game_id: str) -> str:
    stored = moves.own_game(current_player(), game_id).stored
    notes = coach.notes_on(stored)
    return render_template(
        "play/coach.html",
        game_id=game_id,
        answer=stored.game.word.text,
        language=stored.game.word.alphabet.code,
        is_cheat=stored.is_cheat,
        notes=[(note, _verdict_on(note)) for note in notes],
        verdict=_overall_verdict(notes),
    )


def _is_good(note: CoachNote) -> bool:
    return note.chance >= _GOOD * note.best_chance


def _verdict_on(note: CoachNote) -> Sentence:
    if note.chance >= _BEST * note.best_chance:
        return (
            sentence("The best choice!") if note.hit else sentence("The best choice, but unlucky.")
        )
    if _is_good(note):
        return sentence("A good choice.") if note.hit else sentence("A good choice, but unlucky.")
    if note.chance == 0:
        return (
            sentence("I did not know that word!")
            if note.hit
            else sentence("No word I know would fit that.")
        )
    if note.chance >= _FAIR * note.best_chance:
        return sentence("A fair try.")
    return sentence("A long shot, and it paid off!") if note.hit else sentence("A long shot.")


def _overall_verdict(notes: list[CoachNote]) -> Sentence:
    good = sum(map(_is_good, notes))
    if good >= _GOOD * len(notes):
        return plural(
            "Sharp guessing: %(good)s of your %(num)s guess had a good chance.",
            "Sharp guessing: %(good)s of your %(num)s guesses had a good chance.",
            len(notes),
            good=good,
        )
    return plural(
        "%(good)s of your %(num)s guess had a good chance. Next time, think of words that fit, "
        "and try a letter that many of them share.",
        "%(good)s of your %(num)s guesses had a good chance. Next time, think of words that fit, "
        "and try a letter that many of them share.",
        len(notes),
        good=good,
    )

"""The coach's look back at a finished game. Only its player gets past the 404."""

from flask import Blueprint, render_template

from app.engine.review import CoachNote
from app.engine.text import count_of
from app.services.play import clever, moves
from app.web.accounts.sessions import current_player

blueprint = Blueprint("coach", __name__)

# How near to the best letter's chance a guess must come to earn each verdict.
_BEST, _GOOD, _FAIR = 0.99, 0.7, 0.4


@blueprint.get("/games/<id:game_id>/coach")
def show(game_id: str) -> str:
    stored = moves.own_game(current_player(), game_id).stored
    notes = clever.coach(stored)
    return render_template(
        "play/coach.html",
        game_id=game_id,
        answer=stored.game.word.text,
        is_cheat=stored.is_cheat,
        notes=[(note, _verdict_on(note)) for note in notes],
        verdict=_overall_verdict(notes),
    )


def _is_good(note: CoachNote) -> bool:
    return note.chance >= _GOOD * note.best_chance


def _verdict_on(note: CoachNote) -> str:
    if note.chance >= _BEST * note.best_chance:
        return "The best choice!" if note.hit else "The best choice, but unlucky."
    if _is_good(note):
        return "A good choice." if note.hit else "A good choice, but unlucky."
    if note.chance == 0:
        return "I did not know that word!" if note.hit else "No word I know would fit that."
    if note.chance >= _FAIR * note.best_chance:
        return "A fair try."
    return "A long shot, and it paid off!" if note.hit else "A long shot."


def _overall_verdict(notes: list[CoachNote]) -> str:
    good = sum(map(_is_good, notes))
    tally = f"{good} of your {count_of(len(notes), 'guess', 'guesses')} had a good chance."
    if good >= _GOOD * len(notes):
        return f"Sharp guessing: {tally}"
    return f"{tally} Next time, think of words that fit, and try a letter that many of them share."

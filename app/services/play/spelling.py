"""Spelling a game's word. A room keeps spellings as attempts; practice keeps them as moves."""

from dataclasses import replace

from app.engine.errors import MoveRefused
from app.engine.game import Game, MoveKind
from app.engine.spelling.check import is_spelled_right
from app.engine.task import Spelling, SpellingStep
from app.engine.text import tidy
from app.sentences import sentence
from app.services.play.moves import Turn, make_move
from app.services.rooms import spelling as in_room


def spelling_alone(game: Game) -> Spelling | None:
    """How far a player in no room has got. None while the word is not theirs to spell."""
    task, typed = game.rules.task, game.spelled
    if not task.asks_spelling or (task.asks_guessing and not game.is_over):
        return None
    if typed is None and task.asks_guessing:
        return Spelling(SpellingStep.TYPE if game.has(MoveKind.COVER) else SpellingStep.LOOK)
    if not game.is_over:
        return Spelling(SpellingStep.TYPE)
    is_right = _is_right(typed or "", game)
    return Spelling.told(typed or "", is_right=is_right, to_copy=not game.has(MoveKind.COPY))


def cover(turn: Turn) -> Turn:
    if turn.seat:
        in_room.cover(turn.seat, turn.stored)
    elif _step_of(turn) is SpellingStep.LOOK:
        return make_move(turn, lambda game: game.once(MoveKind.COVER))
    return turn


def spell(turn: Turn, typed: str) -> Turn:
    """The one try that counts. Another changes nothing."""
    typed, seat = tidy(typed), turn.seat
    if not typed:
        return replace(turn, refusal=sentence("Type the word, as well as you can."))
    if seat and seat.room.asks_guessing:
        try:
            in_room.spell_after_guessing(seat, turn.stored, typed)
        except MoveRefused as refusal:
            return replace(turn, refusal=refusal.reason)
    elif turn.stored.game.spelled is None and (seat or _step_of(turn) is SpellingStep.TYPE):
        return make_move(turn, lambda game: game.spell(typed))
    return turn


def copy_out(turn: Turn, typed: str, *, skips: bool) -> Turn:
    """Until the word is on show this does nothing, so it cannot be used to try spellings out."""
    if _step_of(turn) is not SpellingStep.COPY:
        return turn
    if not (skips or _is_right(typed, turn.stored.game)):
        return replace(turn, refusal=sentence("Not yet. Copy it letter by letter."))
    if turn.seat is None:
        return make_move(turn, lambda game: game.once(MoveKind.COPY))
    in_room.note_copied(turn.seat, turn.stored)
    return turn


def _step_of(turn: Turn) -> SpellingStep | None:
    seat, stored = turn.seat, turn.stored
    spelling = in_room.spelling_of(seat, stored) if seat else spelling_alone(stored.game)
    return spelling.step if spelling else None


def _is_right(typed: str, game: Game) -> bool:
    return is_spelled_right(typed, game.word.written, game.word.alphabet)

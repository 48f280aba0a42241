"""Now spell it: the word is shown, covered, and typed from memory, once."""

from enum import StrEnum

from sqlalchemy import select

from app.engine.game import Status
from app.engine.text import tidy
from app.engine.word import MAX_WORD_LENGTH
from app.sentences import sentence
from app.services.errors import Refused
from app.services.results import attempts
from app.services.results.attempts import Attempt
from app.services.rooms.access import locked_room
from app.services.rooms.answer_visibility import may_see_answer
from app.services.rooms.modes import mode_of
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import AttemptRow, Room, Seat
from app.storage.models.rooms import Phase

_LONGEST_SPELLING = 2 * MAX_WORD_LENGTH


class SpellingStep(StrEnum):
    NONE = "none"
    LOOK = "look"
    TYPE = "type"


def spelling_on(seat: Seat, stored: StoredGame) -> Attempt | None:
    """For this go at the word: a retry is spelled afresh."""
    if not seat.room.asks_spelling or not stored.game.is_over:
        return None
    typed = attempts.attempts_where(attempts.is_of_board(seat.id, stored), attempts.IS_SPELLING)
    return next(iter(typed), None)


def step_due(seat: Seat, stored: StoredGame) -> SpellingStep:
    """For the seat's current board."""
    room = seat.room
    is_its_time = room.asks_spelling and (stored.is_retry or mode_of(room).is_spelling_time(seat))
    # Where answers are held back, a pupil may still spell a word that they found for themselves.
    is_known = may_see_answer(room, stored) or stored.game.status is Status.WON
    if not (is_its_time and is_known) or spelling_on(seat, stored):
        return SpellingStep.NONE
    return SpellingStep.TYPE if seat.covered_board == stored.public_id else SpellingStep.LOOK


def cover(seat: Seat, stored: StoredGame) -> None:
    """Kept on the server, so that Back or a reload does not uncover it."""
    with locked_room(seat.room, tell_pupils=False):
        if _step_on(seat, stored) is SpellingStep.LOOK:
            seat.covered_board = stored.public_id


def spell(seat: Seat, stored: StoredGame, typed: str) -> None:
    typed = tidy(typed) if len(typed) <= _LONGEST_SPELLING else ""
    if not typed:
        raise Refused("spelling", sentence("Type the word, as well as you can."))
    with locked_room(seat.room, tell_pupils=False):
        if _step_on(seat, stored) is SpellingStep.TYPE:
            attempts.record_spelling(seat, stored, typed)
        elif not spelling_on(seat, stored):
            raise Refused("spelling", sentence("Too late: that word is closed."))


def is_class_spelling(room: Room) -> bool:
    return room.asks_spelling and room.phase == Phase.REVEAL


def seats_that_spelled(room: Room) -> set[int | None]:
    """The ids of those that have spelled the class's current word."""
    done = select(AttemptRow.seat_id).filter_by(room_id=room.id, word_index=room.word_index)
    return set(db.session.scalars(done.where(attempts.IS_SPELLING)))


def _step_on(seat: Seat, stored: StoredGame) -> SpellingStep:
    """None once the room has moved on from that board, since by then its word is on show."""
    current = mode_of(seat.room).current_board(seat)
    return step_due(seat, current) if current and current.id == stored.id else SpellingStep.NONE

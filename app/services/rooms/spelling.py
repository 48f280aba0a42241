"""Spelling in a room: one try at each word, and then any mistake is copied out right, unmarked."""

from sqlalchemy import select, update

from app.engine.errors import MoveRefused
from app.engine.game import Status
from app.engine.task import Spelling, SpellingStep
from app.services.results import attempts
from app.services.results.attempts import Attempt
from app.services.rooms import boards
from app.services.rooms.access import locked_room
from app.services.rooms.answer_visibility import may_see_answer, may_show
from app.services.rooms.modes import mode_of
from app.services.rooms.modes.base import TOO_LATE
from app.services.rooms.seats.lookup import joined_seats
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import AttemptRow, Room, Seat
from app.storage.models.rooms import Phase


def spelling_of(seat: Seat, stored: StoredGame) -> Spelling | None:
    """How far the pupil has got with this board's word. None while it is not theirs to spell."""
    room = seat.room
    if not room.asks_spelling:
        return None
    if not stored.game.is_over:
        return None if room.asks_guessing else Spelling(SpellingStep.TYPE)
    attempt = _attempt_on(seat, stored)
    if attempt is None:
        return _after_guessing(seat, stored)
    if not _may_be_told(room, attempt):
        return Spelling(SpellingStep.WAIT, attempt.typed)
    return Spelling.told(attempt.typed, is_right=attempt.is_won, to_copy=attempt.needs_copying)


def is_due(seat: Seat, stored: StoredGame) -> bool:
    spelling = spelling_of(seat, stored)
    return spelling is not None and spelling.is_due


def mistake_to_copy(seat: Seat) -> StoredGame | None:
    """The board of the first that is left. A test keeps them all until it closes."""
    left = (AttemptRow.needs_copying.is_(True), AttemptRow.is_counted.is_(True))
    for attempt in attempts.attempts_where(AttemptRow.seat_id == seat.id, *left):
        if _may_be_told(seat.room, attempt):
            return boards.played_by(seat, attempt.word_index, attempt.retry_number)
    return None


def cover(seat: Seat, stored: StoredGame) -> None:
    """Kept on the server, so that Back or a reload does not uncover it."""
    with locked_room(seat.room, tell_pupils=False):
        if _step_if_current(seat, stored) is SpellingStep.LOOK:
            seat.covered_board = stored.public_id


def spell_after_guessing(seat: Seat, stored: StoredGame, typed: str) -> None:
    room = seat.room
    with locked_room(room, tell_pupils=False):
        if _step_if_current(seat, stored) is SpellingStep.TYPE:
            attempts.record_spelling(seat, stored, typed)
            if is_class_spelling(room) and not still_spelling(room):
                room.version += 1  # the others have been waiting to be told
        elif not ((attempt := _attempt_on(seat, stored)) and attempt.typed):
            raise MoveRefused(TOO_LATE)


def note_copied(seat: Seat, stored: StoredGame) -> None:
    with locked_room(seat.room, tell_pupils=False):
        of_board = update(AttemptRow).where(attempts.is_of_board(seat.id, stored))
        db.session.execute(of_board.values(needs_copying=False))


def is_class_spelling(room: Room) -> bool:
    """Whether a class that guessed a word together, or in a race, has gone on to spell it."""
    return room.asks_guessing and room.asks_spelling and room.phase == Phase.REVEAL


def seats_that_spelled(room: Room) -> set[int | None]:
    """The ids of those that have spelled the class's current word."""
    done = select(AttemptRow.seat_id).filter_by(room_id=room.id, word_index=room.word_index)
    return set(db.session.scalars(done.where(attempts.IS_SPELLING)))


def still_spelling(room: Room) -> list[Seat]:
    """Those who were there to guess the class's current word, and have yet to spell it."""
    at_word = select(AttemptRow.seat_id).filter_by(room_id=room.id, word_index=room.word_index)
    ids = set(db.session.scalars(at_word.except_(at_word.where(attempts.IS_SPELLING))))
    return [seat for seat in joined_seats(room) if seat.id in ids]


def stop_class_spelling(room: Room) -> None:
    """So that one pupil who has wandered off keeps nobody waiting. It needs the room's lock."""
    for seat in still_spelling(room):
        if stored := mode_of(room).current_board(seat):
            attempts.record_spelling(seat, stored, "")


def _attempt_on(seat: Seat, stored: StoredGame) -> Attempt | None:
    """For this go at the word: a retry is spelled afresh."""
    found = attempts.attempts_where(attempts.is_of_board(seat.id, stored), attempts.IS_SPELLING)
    return next(iter(found), None)


def _after_guessing(seat: Seat, stored: StoredGame) -> Spelling | None:
    room, mode = seat.room, mode_of(seat.room)
    if not (stored.is_retry or mode.is_spelling_time(seat)):
        return None
    if may_see_answer(room, stored) or stored.game.status is Status.WON:
        is_covered = seat.covered_board == stored.public_id
        return Spelling(SpellingStep.TYPE if is_covered else SpellingStep.LOOK)
    # A test shows no word that was not found, but a mark for spelling needs a try at each.
    is_out = mode.is_answer_out(room, stored.word_index, was_stopped=stored.is_stopped)
    return Spelling(SpellingStep.TYPE) if room.marks_spelling and is_out else None


def _may_be_told(room: Room, attempt: Attempt) -> bool:
    is_classes_word = is_class_spelling(room) and attempt.word_index == room.word_index
    if is_classes_word and still_spelling(room):
        return False
    return may_show(room, attempt.word_index, was_stopped=attempt.was_cut_short)


def _step_if_current(seat: Seat, stored: StoredGame) -> SpellingStep | None:
    """None once the room has moved on from that board, since by then its word is on show."""
    current = mode_of(seat.room).current_board(seat)
    spelling = spelling_of(seat, current) if current and current.id == stored.id else None
    return spelling.step if spelling else None

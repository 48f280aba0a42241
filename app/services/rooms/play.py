"""A pupil's side of a lesson."""

from datetime import timedelta

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import contains_eager

from app.clock import utc_now
from app.services.errors import NotFound
from app.services.rooms import boards, spelling
from app.services.rooms.access import locked_room
from app.services.rooms.boards import Move
from app.services.rooms.modes import mode_of
from app.services.rooms.timing import timers
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.games import StoredGame, find_game
from app.storage.models import Room, Seat
from app.storage.models.seats import IS_IN_USE
from app.storage.seats import change_seat
from app.words.codes import read_code

# Presence is written this seldom, so that asking for news is nearly always only a read.
PRESENCE_STEP = timedelta(seconds=15)

_SEAT = (
    select(Seat)
    .join(Seat.room)
    .options(contains_eager(Seat.room))
    .where(Seat.player_id == bindparam("player_id"), IS_IN_USE)
)
_SEAT_BY_CODE = _SEAT.where(Room.code == bindparam("room"))
_SEAT_BY_ID = _SEAT.where(Room.id == bindparam("room"))


def find_seat(player_id: int | None, code: str) -> Seat | None:
    return _seat(_SEAT_BY_CODE, player_id, read_code(code))


def seat_at_board(player_id: int | None, stored: StoredGame) -> Seat:
    seat = _seat(_SEAT_BY_ID, player_id, stored.room_id)
    if seat is None or stored.seat_id not in {None, seat.id}:
        raise NotFound
    return seat


def current_board(seat: Seat) -> StoredGame | None:
    stored = mode_of(seat.room).current_board(seat)
    return stored and _timed_out_if_overdue(seat.room, stored)


def guess(seat: Seat, stored: StoredGame, typed: str) -> StoredGame | None:
    """Raises MoveRefused. A move is made on the board that it was meant for, never a later one."""
    note_presence(seat)
    return mode_of(seat.room).guess(seat, _timed_out_if_overdue(seat.room, stored), typed)


def move(seat: Seat, stored: StoredGame, play: Move) -> StoredGame | None:
    return mode_of(seat.room).move(seat, _timed_out_if_overdue(seat.room, stored), play)


def next_word(seat: Seat, after: str) -> None:
    """`after` names the board that the button was on, if it says."""
    quotas.require_reserve()
    with locked_room(seat.room, tell_pupils=False):
        stored = mode_of(seat.room).current_board(seat)
        is_meant = not after or (stored is not None and stored.public_id == after)
        if is_meant and seat.is_in_use and not seat.room.paused_at:
            deal_next_if_ready(seat)


def deal_next_if_ready(seat: Seat) -> None:
    """Needs the room's lock. Not while there is a word to guess or to spell."""
    mode = mode_of(seat.room)
    stored = mode.current_board(seat)
    if not stored or (stored.game.is_over and not spelling.is_due(seat, stored)):
        mode.deal_next(seat)


def note_presence(seat: Seat) -> None:
    now = utc_now()
    if seat.seen_at is None or now - seat.seen_at >= PRESENCE_STEP:
        with transaction():
            change_seat(seat, seen_at=now)


def _seat(statement: Select[Seat], player_id: int | None, room: object) -> Seat | None:
    seat = db.session.scalar(statement, {"player_id": player_id, "room": room})
    if seat:
        timers.apply_expired_timers(seat.room)
    return seat


def _timed_out_if_overdue(room: Room, stored: StoredGame) -> StoredGame:
    if not boards.is_overdue(room, stored):
        return stored
    # It may only seem so: an outage can have moved its timer since it was read.
    timers.time_out_boards(room)
    return find_game(stored.public_id) or stored

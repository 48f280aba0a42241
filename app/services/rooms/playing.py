"""A pupil's side of a lesson."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Select, bindparam, select

from app.clock import utc_now
from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.services.errors import NotFound
from app.services.rooms import boards, dealing, secrecy, spelling, timers, together
from app.services.rooms.access import changing
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.games import StoredGame, apply_move
from app.storage.models import Pupil, Room
from app.storage.models.rooms import Mode
from app.words.codes import read_code

# Presence is written this seldom, so that asking for news is nearly always only a read.
PRESENCE_STEP = timedelta(seconds=15)

_SEAT = (
    select(Room, Pupil)
    .join(Pupil)
    .where(Pupil.player_id == bindparam("player_id"), ~Pupil.is_removed)
)
_SEAT_BY_CODE = _SEAT.where(Room.code == bindparam("room"))
_SEAT_BY_ID = _SEAT.where(Room.id == bindparam("room"))


@dataclass(frozen=True)
class Seat:
    room: Room
    pupil: Pupil


def find_seat(player_id: int | None, code: str) -> Seat | None:
    return _seat(_SEAT_BY_CODE, player_id, read_code(code))


def seat_at_game(player_id: int | None, stored: StoredGame) -> Seat:
    seat = _seat(_SEAT_BY_ID, player_id, stored.room_id)
    if seat is None or stored.pupil_id not in {None, seat.pupil.id}:
        raise NotFound
    return seat


def current_board(seat: Seat) -> StoredGame | None:
    stored = boards.current_game(seat.room, seat.pupil)
    return stored and timers.with_time_kept(seat.room, seat.pupil, stored)


def guess(seat: Seat, stored: StoredGame, typed: str) -> None:
    note_presence(seat.pupil)
    if seat.room.mode == Mode.TOGETHER:
        together.vote(seat.room, seat.pupil, stored, typed)
    elif secrecy.may_play_on(seat.room, stored):
        move(seat, stored, lambda game: game.play_on(typed))
    else:
        move(seat, stored, lambda game: game.guess(typed))


def move(seat: Seat, stored: StoredGame, play: Callable[[Game], Game]) -> None:
    """Raises MoveRefused. It is made on the board that it was meant for, never on a later one."""
    if seat.room.mode == Mode.TOGETHER:
        raise MoveRefused("Only your teacher can do that.")
    boards.require_open(seat.room, stored)
    stored = timers.with_time_kept(seat.room, seat.pupil, stored)
    with transaction():
        apply_move(stored, play)


def next_word(seat: Seat) -> None:
    quotas.require_reserve()
    with changing(seat.room, tell_pupils=False):
        stored = boards.current_game(seat.room, seat.pupil)
        if not seat.room.paused_at and not (
            stored and spelling.is_due(seat.room, seat.pupil, stored)
        ):
            dealing.deal_to(seat.room, seat.pupil)


def note_presence(pupil: Pupil) -> None:
    now = utc_now()
    if pupil.seen_at is None or now - pupil.seen_at >= PRESENCE_STEP:
        with transaction():
            pupil.seen_at = now


def _seat(statement: Select[Room, Pupil], player_id: int | None, room: object) -> Seat | None:
    row = db.session.execute(statement, {"player_id": player_id, "room": room}).first()
    if row is None:
        return None
    timers.keep_time(row.Room)
    return Seat(row.Room, row.Pupil)

"""Whether the projector's page may have changed, worked out without replaying any board."""

import hashlib

from sqlalchemy import Integer, bindparam, func, select

from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import AttemptRow, GameRow, JoinRequest, Room, Seat

_ROOM_ID = bindparam("room_id", type_=Integer)
# These only note that someone is still there.
_SIGNS_OF_LIFE = {"heard_at", "active_at"}
_ROOM_COLUMNS = [it.key for it in Room.__table__.columns if it.key not in _SIGNS_OF_LIFE]
_SEATS = (
    select(Seat.id, Seat.name, Seat.namesake_number, Seat.animal_number, Seat.has_joined)
    .add_columns(Seat.is_removed, Seat.has_left, Seat.is_set_aside)
    .add_columns(Seat.team, Seat.vote, Seat.vote_turn, Seat.register_order)
    .where(Seat.room_id == _ROOM_ID)
    .order_by(Seat.id)
)
_WORK = select(
    func.count(),
    func.sum(GameRow.move_count),
    select(func.count()).where(AttemptRow.room_id == _ROOM_ID).scalar_subquery(),
    select(func.count())
    .where(JoinRequest.room_id == _ROOM_ID, ~JoinRequest.is_refused)
    .scalar_subquery(),
).where(GameRow.room_id == _ROOM_ID, GameRow.word_index == bindparam("position"))


def stamp_of(room: Room) -> str:
    """A digest of the room, its seats, and how many moves, attempts and requests it has."""
    timers.bring_up_to_date(room)
    connection, values = db.session.connection(), {"room_id": room.id, "position": room.word_index}
    state = (
        [getattr(room, column) for column in _ROOM_COLUMNS],
        [tuple(seat) for seat in connection.execute(_SEATS, values)],
        tuple(connection.execute(_WORK, values).one()),
    )
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]

"""Finding a room's seats."""

from sqlalchemy import ColumnElement, and_, bindparam, or_, select

from app.services.errors import NotFound
from app.storage.database import db
from app.storage.models import Room, Seat
from app.storage.models.base import is_public_id
from app.storage.models.seats import IS_IN_USE

# A report's rows must line up with the register, whoever has been sent out.
IS_REPORTED = and_(~Seat.is_set_aside, or_(~Seat.is_removed, Seat.register_order.is_not(None)))

_SEATS = (
    select(Seat)
    .filter_by(room_id=bindparam("room_id"))
    .order_by(Seat.register_order.nulls_last(), Seat.id)
)
_SEATS_IN_USE = _SEATS.where(IS_IN_USE)
_HELD_SEAT = _SEATS.filter_by(player_id=bindparam("player_id"))
_HELD_OR_LOST_SEATS = _SEATS.where(
    or_(Seat.player_id == bindparam("player_id"), Seat.last_player_id == bindparam("player_id"))
)


def seats_where(room: Room, *conditions: ColumnElement[bool]) -> list[Seat]:
    """The matching seats, in register order and then the order of joining."""
    matching = _SEATS.where(*conditions) if conditions else _SEATS
    return list(db.session.scalars(matching, {"room_id": room.id}))


def seats_in_use(room: Room) -> list[Seat]:
    """Every seat that can be played in, whether or not its pupil has come yet."""
    return list(db.session.scalars(_SEATS_IN_USE, {"room_id": room.id}))


def joined_seats(room: Room) -> list[Seat]:
    return [seat for seat in seats_in_use(room) if seat.has_joined]


def seat_held_by(player_id: int | None, room: Room) -> Seat | None:
    """The seat that this browser holds, even if it has been removed."""
    values = {"room_id": room.id, "player_id": player_id}
    return db.session.scalar(_HELD_SEAT, values) if player_id else None


def seat_lost_by(player_id: int | None, room: Room) -> Seat | None:
    """The seat that this browser was removed from or, failing that, lost to another browser."""
    if player_id is None:
        return None
    theirs = db.session.scalars(_HELD_OR_LOST_SEATS, {"room_id": room.id, "player_id": player_id})
    return max(theirs, key=lambda seat: seat.is_removed, default=None)


def seat_with_id(room: Room, public_id: str) -> Seat:
    named = select(Seat).filter_by(room_id=room.id, public_id=public_id, is_set_aside=False)
    seat = db.session.scalar(named) if is_public_id(public_id) else None
    if seat is None:
        raise NotFound
    return seat

"""Who may do what in a room, and the lock that every change to one takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import BindParameter, ColumnElement, and_, bindparam, or_, select, update

from app.clock import utc_now
from app.services.errors import NotFound
from app.storage.database import db, transaction
from app.storage.models import Pupil, Room, RoomHost
from app.words.codes import read_code

_PLACES = select(Pupil).filter_by(room_id=bindparam("room_id"), is_removed=False).order_by(Pupil.id)
_BUMP_VERSION = (
    update(Room).filter_by(id=bindparam("room_id")).values(version=Room.version + bindparam("step"))
)


def find_room(code: str) -> Room | None:
    return db.session.scalar(select(Room).filter_by(code=read_code(code)))


def is_hosted_by(player_id: int | BindParameter[int] | None) -> ColumnElement[bool]:
    carried = select(RoomHost.room_id).filter_by(player_id=player_id)
    return or_(Room.owner_id == player_id, Room.id.in_(carried))


_HOSTED_ROOM = (
    select(Room).filter_by(code=bindparam("code")).where(is_hosted_by(bindparam("player_id")))
)


def hosted_room(player_id: int | None, code: str) -> Room:
    room = db.session.scalar(_HOSTED_ROOM, {"code": read_code(code), "player_id": player_id})
    if room is None:
        raise NotFound
    return room


def place_of(player_id: int | None, room: Room) -> Pupil | None:
    """The place that this browser holds, or held until it was removed."""
    if player_id is None:
        return None
    return db.session.scalar(select(Pupil).filter_by(room_id=room.id, player_id=player_id))


def is_anothers_place(player_id: int | None, member_id: int | None) -> ColumnElement[bool]:
    """This browser holds it for a different pupil of a register, as a shared computer may."""
    return and_(Pupil.player_id == player_id, Pupil.member_id != member_id)


def places_in(room: Room) -> list[Pupil]:
    """Absent pupils included, removed ones not. A register's places come first, in its order."""
    return list(db.session.scalars(_PLACES, {"room_id": room.id}))


def pupils_in(room: Room) -> list[Pupil]:
    """Those who are here."""
    return [pupil for pupil in places_in(room) if pupil.has_joined]


@contextmanager
def changing(room: Room, *, tell_pupils: bool = True) -> Iterator[None]:
    """A transaction that holds the room's lock, with `room` brought up to date inside it."""
    with transaction():
        values = {"room_id": room.id, "step": int(tell_pupils), "active_at": utc_now()}
        if db.session.connection().execute(_BUMP_VERSION, values).rowcount == 0:
            raise NotFound
        # Whatever was read before the lock may be out of date.
        db.session.expire_all()
        yield

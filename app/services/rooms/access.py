"""Finding a room, and the lock that every change to one takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import BindParameter, ColumnElement, bindparam, or_, select, update

from app.clock import utc_now
from app.services.classes.teachers import classes_taught_by
from app.services.errors import NotFound
from app.storage.database import db, transaction
from app.storage.models import Room, RoomHost
from app.words.codes import read_code

_ROOM = select(Room).filter_by(code=bindparam("code"))
_LOCK = (
    update(Room).filter_by(id=bindparam("room_id")).values(version=Room.version + bindparam("news"))
)


def find_room(code: str) -> Room | None:
    return db.session.scalar(_ROOM, {"code": read_code(code)})


def is_hosted_by(player_id: int | BindParameter[int] | None) -> ColumnElement[bool]:
    """Its owner, a browser that its private link has carried it to, or its class's teachers."""
    carried = select(RoomHost.room_id).filter_by(player_id=player_id)
    is_taught = Room.class_id.in_(classes_taught_by(player_id))
    return or_(Room.owner_id == player_id, Room.id.in_(carried), is_taught)


_HOSTED_ROOM = _ROOM.where(is_hosted_by(bindparam("player_id")))


def hosted_room(player_id: int | None, code: str) -> Room:
    room = db.session.scalar(_HOSTED_ROOM, {"code": read_code(code), "player_id": player_id})
    if room is None:
        raise NotFound
    return room


@contextmanager
def locked_room(room: Room, *, tell_pupils: bool = True) -> Iterator[None]:
    """A transaction that holds the room's lock. Every loaded row is read afresh inside it.

    `tell_pupils` raises the room's version, which makes their pages fetch the change.
    """
    with transaction():
        values = {"room_id": room.id, "news": int(tell_pupils), "active_at": utc_now()}
        db.session.flush()
        if db.session.connection().execute(_LOCK, values).rowcount == 0:
            raise NotFound
        db.session.expire_all()
        yield

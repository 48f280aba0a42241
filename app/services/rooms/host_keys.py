"""The private link that carries a room to another browser."""

from sqlalchemy import delete, select

from app.services.errors import NotFound
from app.services.rooms.access import locked_room
from app.storage.database import db, transaction
from app.storage.models import Room, RoomHost
from app.storage.models.base import new_public_id


def room_with_key(host_key: str) -> Room:
    room = db.session.scalar(select(Room).filter_by(host_key=host_key))
    if room is None:
        raise NotFound
    return room


def become_host(player_id: int, room: Room) -> None:
    with locked_room(room, tell_pupils=False):
        if player_id != room.owner_id:
            db.session.merge(RoomHost(room_id=room.id, player_id=player_id))


def renew_host_key(player_id: int, room: Room) -> None:
    """For a link that was seen: it stops working, and other browsers that used it are shut out."""
    with transaction():
        room.host_key = new_public_id()
        others = delete(RoomHost).filter_by(room_id=room.id).where(RoomHost.player_id != player_id)
        db.session.execute(others)

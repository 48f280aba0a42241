"""The host decides who is in the room."""

from sqlalchemy import delete, select

from app.services.errors import NotFound, Refused
from app.services.public_text import accept_name
from app.services.rooms import dealing, names, seating
from app.services.rooms.access import changing, place_of, pupils_in
from app.storage.database import db
from app.storage.models import JoinRequest, Pupil, Room
from app.storage.models.base import is_public_id


def requests_to_join(room: Room) -> list[JoinRequest]:
    statement = select(JoinRequest).filter_by(room_id=room.id).order_by(JoinRequest.id)
    return list(db.session.scalars(statement))


def pupil_in(room: Room, public_id: str) -> Pupil:
    named = select(Pupil).filter_by(room_id=room.id, public_id=public_id)
    pupil = db.session.scalar(named) if is_public_id(public_id) else None
    if pupil is None:
        raise NotFound
    return pupil


def rename(room: Room, pupil_id: str, typed: str) -> None:
    name = accept_name(typed)
    with changing(room):
        pupil = pupil_in(room, pupil_id)
        namesake = names.place_named(room, name)
        if namesake and namesake is not pupil and not namesake.is_removed:
            raise Refused("name", f"{namesake.name} has that name.")
        pupil.former_name, pupil.name = pupil.former_name or pupil.name, name


def remove(room: Room, pupil_id: str) -> None:
    """The place is kept, so its browser must ask to come back, and finds its games if it may."""
    with changing(room):
        pupil_in(room, pupil_id).is_removed = True


def removed_pupils(room: Room) -> list[Pupil]:
    statement = select(Pupil).filter_by(room_id=room.id, is_removed=True).order_by(Pupil.id)
    return list(db.session.scalars(statement))


def put_back(room: Room, pupil_id: str) -> None:
    with changing(room):
        pupil = pupil_in(room, pupil_id)
        pupil.is_removed = False
        if pupil.has_joined:
            dealing.deal_on_arrival(room, pupil)


def answer_request(room: Room, request_id: str, *, approve: bool) -> None:
    with changing(room):
        named = select(JoinRequest).filter_by(room_id=room.id, public_id=request_id)
        if request := db.session.scalar(named):
            db.session.delete(request)
            if approve:
                _let_in(room, request)


def set_locked(room: Room, is_locked: bool) -> None:
    with changing(room, tell_pupils=False):
        room.is_locked = is_locked


def set_size_cap(room: Room, size_cap: int) -> None:
    with changing(room, tell_pupils=False):
        room.size_cap = size_cap


def lock_and_clear(room: Room, last_to_keep: str) -> None:
    """Lock the room and clear out a flood. Nobody who has played is cleared.

    Those who joined after `last_to_keep` go; without one, those whose page has never been open.
    """
    with changing(room):
        room.is_locked = True
        db.session.execute(delete(JoinRequest).filter_by(room_id=room.id))
        last = pupil_in(room, last_to_keep) if last_to_keep else None
        suspects = [it for it in pupils_in(room) if (it.id > last.id if last else not it.seen_at)]
        for pupil in suspects:
            if not pupil.is_on_register and not seating.has_guessed(room, pupil):
                db.session.delete(pupil)


def _let_in(room: Room, request: JoinRequest) -> None:
    if request.pupil_id is None:
        namesake = names.place_named(room, request.name)
        if namesake:
            raise Refused("name", f"{namesake.name} has that name. Rename them first.")
        seating.add_pupil(room, request.player_id, request.name)
        return
    pupil = db.session.get_one(Pupil, request.pupil_id)
    other = place_of(request.player_id, room)
    if other and other is not pupil:
        other.player_id = None
        db.session.flush()
    if names.place_named(room, request.name) is None:
        pupil.name = request.name
    seating.seat(room, pupil, request.player_id)

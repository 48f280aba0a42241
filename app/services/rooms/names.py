"""Pupils' names within a room."""

from sqlalchemy import select

from app.engine.text import name_key
from app.services.errors import Refused
from app.services.public_text import accept_name
from app.services.rooms.access import places_in
from app.storage.database import db
from app.storage.models import Pupil, Room
from app.words.nicknames import free_nickname


def place_named(room: Room, name: str) -> Pupil | None:
    places = db.session.scalars(select(Pupil).filter_by(room_id=room.id).order_by(Pupil.is_removed))
    return next((place for place in places if answers_to(place, name)), None)


def answers_to(place: Pupil, name: str) -> bool:
    """A renamed pupil's old name is still theirs, so it cannot be used to join again."""
    known_as = {_letters_of(place.name), _letters_of(place.former_name or "")}
    return bool(_letters_of(name)) and _letters_of(name) in known_as


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, name_key(name)))


def require_only_one_named(room: Room, place: Pupil) -> None:
    if sum(name_key(it.name) == name_key(place.name) for it in places_in(room)) > 1:
        raise Refused("name", "Two pupils have that name, so type the code on your card here.")


def name_to_use(room: Room, typed: str, earlier: str = "") -> str:
    if room.generates_names:
        taken = set(db.session.scalars(select(Pupil.name).filter_by(room_id=room.id)))
        return earlier or free_nickname(taken)
    return accept_name(typed)

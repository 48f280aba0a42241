"""Pupils' names within a room."""

import re
import unicodedata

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


def place_meant(room: Room, typed: str) -> Pupil | None:
    """On a register, a first name will do, or the child's work would go to a second pupil."""
    place = place_named(room, typed)
    meant = [
        it
        for it in places_in(room)
        if it.is_on_register and (answers_to(it, typed) if place else _is_short_for(typed, it))
    ]
    if len(meant) > 1:
        raise Refused("name", "Two pupils have that name, so type the code on your card here.")
    return place or next(iter(meant), None)


def _is_short_for(typed: str, place: Pupil) -> bool:
    """Zoe and Zoë S are both short for Zoë Smith."""
    typed_words, own_words = _plain_words(typed), _plain_words(place.name)
    initials = {word[0] for word in own_words}
    has_a_name = not typed_words.isdisjoint(own_words)
    return has_a_name and typed_words <= own_words | initials


def answers_to(place: Pupil, name: str) -> bool:
    """A renamed pupil's old name is still theirs, so it cannot be used to join again."""
    known_as = {_letters_of(place.name), _letters_of(place.former_name or "")}
    return bool(_letters_of(name)) and _letters_of(name) in known_as


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, name_key(name)))


def _plain_words(name: str) -> set[str]:
    letters = unicodedata.normalize("NFD", name_key(name))
    return set(re.findall(r"\w+", "".join(it for it in letters if not unicodedata.combining(it))))


def name_to_use(room: Room, typed: str, earlier: str = "") -> str:
    if room.generates_names:
        taken = set(db.session.scalars(select(Pupil.name).filter_by(room_id=room.id)))
        return earlier or free_nickname(taken)
    return accept_name(typed)

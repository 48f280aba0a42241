"""A pupil who came into their class's room under another name, and so shows as absent."""

from sqlalchemy import update

from app.services.errors import Refused
from app.services.rooms.access import changing
from app.services.rooms.adjusting import set_extras
from app.services.rooms.roster import pupil_in
from app.storage.database import db
from app.storage.models import GameRow, JoinRequest, Pupil, Room, Spelling

# What makes a place somebody's lesson, as opposed to a line of the register.
_CARRIED_OVER = (
    *("player_id", "has_joined", "joined_at", "seen_at", "team", "vote", "vote_turn"),
    *("extra_lives", "extra_seconds", "extra_days", "retry_words"),
)


def move_to_register(room: Room, visitor_id: str, place_id: str) -> None:
    """The absent pupil's place gets the visitor's work and device, and keeps its own order."""
    if not place_id:
        raise Refused("place", "Choose who this really is.")
    with changing(room):
        visitor, place = pupil_in(room, visitor_id), pupil_in(room, place_id)
        if visitor.is_on_register:
            raise Refused("place", f"{visitor.name} is on the register already.")
        if place.has_joined:
            raise Refused("place", f"{place.name} has joined, and has work of their own.")
        set_extras(
            room,
            visitor,
            max(visitor.extra_lives, place.extra_lives),
            max(visitor.extra_seconds, place.extra_seconds),
            max(visitor.extra_days, place.extra_days),
        )
        _replace(visitor, place)


def _replace(visitor: Pupil, place: Pupil) -> None:
    for table in (GameRow, Spelling, JoinRequest):
        db.session.execute(update(table).filter_by(pupil_id=visitor.id).values(pupil_id=place.id))
    # First, because a browser holds only one place in a room.
    db.session.delete(visitor)
    db.session.flush()
    for column in _CARRIED_OVER:
        setattr(place, column, getattr(visitor, column))
    # So that typing the same name on another device leads here, and not to a new visitor.
    place.former_name = visitor.former_name or visitor.name

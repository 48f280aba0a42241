"""A personal code claims its pupil's place on any device, with nobody's approval."""

from sqlalchemy import select, update

from app.services.errors import Refused
from app.services.rooms import joining, timers
from app.services.rooms.access import changing, place_of
from app.storage.database import db
from app.storage.models import Member, Pupil, Room
from app.storage.models.rooms import Phase
from app.words.codes import PERSONAL_CODE_LENGTH, read_code

_RECENT_ROOMS = 12


def member_with_code(typed: str) -> Member | None:
    code = read_code(typed)
    if len(code) != PERSONAL_CODE_LENGTH:
        return None
    return db.session.scalar(select(Member).filter_by(code=code))


def rooms_of(member: Member) -> tuple[list[Room], list[Room]]:
    """Those with something to do, and those that are finished. Both newest first."""
    places = select(Room, Pupil).join(Pupil).where(Pupil.member_id == member.id, ~Pupil.is_removed)
    to_do, finished = [], []
    for room, pupil in db.session.execute(
        places.order_by(Room.id.desc()).limit(_RECENT_ROOMS)
    ).all():
        timers.keep_time(room)
        if room.phase != Phase.CLOSED or joining.has_retry_waiting(pupil):
            to_do.append(room)
        elif pupil.has_joined:
            finished.append(room)
    return to_do, finished


def claim_place(player_id: int, member: Member, room: Room) -> None:
    timers.keep_time(room)
    with changing(room, tell_pupils=False):
        place = db.session.scalar(select(Pupil).filter_by(room_id=room.id, member_id=member.id))
        if place is None or place.is_removed:
            raise Refused("code", "Your card has no place in that room. Ask your teacher.")
        if room.phase == Phase.CLOSED and not (
            place.has_joined or joining.has_retry_waiting(place)
        ):
            raise Refused("code", "This room has finished.")
        held = place_of(player_id, room)
        if held and held is not place:
            joining.vacate(room, held)
        # On a shared computer, the last pupil's homework must not be left open to this one.
        others = update(Pupil).where(Pupil.player_id == player_id, Pupil.member_id != member.id)
        db.session.execute(others.values(player_id=None))
        joining.seat(room, place, player_id)

"""A personal code claims its pupil's place on any device, with nobody's approval."""

from sqlalchemy import select, update

from app.services.errors import Refused
from app.services.rooms import homework, seating, timers
from app.services.rooms.access import changing, is_anothers_place, place_of
from app.services.rooms.playing import Seat
from app.storage.database import db, transaction
from app.storage.models import Member, Pupil, Room
from app.words.codes import PERSONAL_CODE_LENGTH, read_code

_FINISHED_SHOWN = 12


def member_with_code(typed: str) -> Member | None:
    code = read_code(typed)
    if len(code) != PERSONAL_CODE_LENGTH:
        return None
    return db.session.scalar(select(Member).filter_by(code=code))


def places_of(member: Member) -> tuple[list[Seat], list[Seat]]:
    """Those with something to do, and the latest that are finished. Both newest first."""
    places = select(Room, Pupil).join(Pupil).where(Pupil.member_id == member.id, ~Pupil.is_removed)
    to_do, finished = [], []
    for room, pupil in db.session.execute(places.order_by(Room.id.desc())).all():
        timers.keep_time(room)
        if _is_open_to(room, pupil):
            to_do.append(Seat(room, pupil))
        elif pupil.has_joined:
            finished.append(Seat(room, pupil))
    return to_do, finished[:_FINISHED_SHOWN]


def release_others(player_id: int | None, member: Member) -> None:
    """On a shared computer, the last pupil's homework must not be left open to this one."""
    if player_id:
        with transaction():
            others = update(Pupil).where(is_anothers_place(player_id, member.id))
            db.session.execute(others.values(player_id=None))


def claim_place(player_id: int, member: Member, room: Room) -> None:
    release_others(player_id, member)
    timers.keep_time(room)
    with changing(room, tell_pupils=False):
        place = db.session.scalar(select(Pupil).filter_by(room_id=room.id, member_id=member.id))
        if place is None or place.is_removed:
            raise Refused("code", "Your card has no place in that room. Ask your teacher.")
        # Looking in too late must not turn an absence into a zero.
        if not place.has_joined and not _is_open_to(room, place):
            raise Refused("code", "This room has finished.")
        held = place_of(player_id, room)
        if held and held is not place:
            seating.vacate(room, held)
        seating.seat(room, place, player_id)


def _is_open_to(room: Room, pupil: Pupil) -> bool:
    return not homework.has_ended_for(room, pupil) or seating.has_retry_waiting(pupil)

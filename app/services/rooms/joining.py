"""Getting into a room. Nothing here is limited by address, because a school is one address."""

from sqlalchemy import func, select, update

from app.engine.text import tidy
from app.services.errors import NotFound, Refused
from app.services.rooms import timers
from app.services.rooms.access import changing, find_room, place_of
from app.services.rooms.names import answers_to, name_to_use, place_meant, place_named
from app.services.rooms.seating import add_pupil, vacate, withdraw_request
from app.storage.database import db, transaction
from app.storage.models import JoinRequest, Pupil, Room
from app.storage.models.rooms import Phase
from app.words.codes import looks_like_personal_code

MAX_REQUESTS = 40


class NeedsSaySo(Refused):
    """Refused as it stands, but the pupil may ask the teacher."""


def join(player_id: int, code: str, name: str, *, ask_teacher: bool = False) -> Room:
    """Afterwards the player has a place in the room, or is waiting for the teacher."""
    room = find_room(code)
    if room is None:
        raise Refused("code", "No room or card has that code. Check it, letter by letter.")
    timers.keep_time(room)
    with changing(room, tell_pupils=False):
        held = place_of(player_id, room)
        if held and not held.is_removed and _is_same_pupil(room, held, name):
            return room
        if held and held.is_removed:
            _ask(room, player_id, name_to_use(room, name, held.name), held)
        else:
            _join_afresh(room, player_id, name, held, ask_teacher)
    return room


def hand_over(player_id: int | None, room: Room) -> None:
    """ "Not you?": this browser gives up its place, for the next pupil to use the computer."""
    if place_of(player_id, room) is None:
        # Without changing the room, or a stranger could put off its deletion.
        with transaction():
            withdraw_request(room, player_id)
        return
    with changing(room):
        held = place_of(player_id, room)
        if held and not held.is_removed:
            if held.member_id:
                # The same card may have opened other rooms here.
                theirs = update(Pupil).filter_by(player_id=player_id, member_id=held.member_id)
                db.session.execute(theirs.values(player_id=None))
            vacate(room, held)
        withdraw_request(room, player_id)


def standing_outside(player_id: int | None, code: str) -> tuple[Room, JoinRequest | None]:
    """For someone with no place: their request, or none if they were removed or turned down."""
    room = find_room(code)
    if room is None:
        raise NotFound
    request = db.session.scalar(select(JoinRequest).filter_by(room_id=room.id, player_id=player_id))
    return room, request


def open_places(player_id: int | None) -> list[tuple[Room, Pupil]]:
    """The rooms that this browser can go back to, newest first."""
    if player_id is None:
        return []
    held = select(Room, Pupil).join(Pupil).where(Pupil.player_id == player_id, ~Pupil.is_removed)
    rows = db.session.execute(
        held.where(Room.phase != Phase.CLOSED).order_by(Pupil.id.desc()).limit(5)
    )
    return [(room, pupil) for room, pupil in rows]


def _join_afresh(room: Room, player_id: int, typed: str, held: Pupil | None, ask: bool) -> None:
    taken = place_meant(room, typed)
    if taken is None and room.class_id and looks_like_personal_code(typed):
        raise Refused("name", "No card has that code. Check it, letter by letter.")
    if taken is None and (room.is_for_marks or room.is_for_one_pupil):
        raise Refused("name", "This room is only for its register. Type the code on your card.")
    if taken and taken.is_on_register and not ask:
        advice = "" if answers_to(taken, typed) else " If not, type your whole name."
        raise NeedsSaySo(
            "name", f"If you are {taken.name}, type the code on your card here.{advice}"
        )
    if taken is None and room.phase == Phase.CLOSED:
        raise Refused("code", "This room has finished.")
    name = taken.name if taken else name_to_use(room, typed)
    if taken and not ask:
        raise NeedsSaySo(
            "name", f"{name} is here already. If that is someone else, add a letter or two."
        )
    if room.is_locked and not ask:
        raise NeedsSaySo("code", "This room is locked.")
    if held:
        vacate(room, held)
    if taken or room.is_locked:
        _ask(room, player_id, name, taken)
    else:
        add_pupil(room, player_id, name)


def _is_same_pupil(room: Room, held: Pupil, typed: str) -> bool:
    """Another name, on a shared computer, is another pupil."""
    if room.generates_names and place_named(room, typed) is None:
        return True
    return not tidy(typed) or answers_to(held, typed) or place_meant(room, typed) is held


def _ask(room: Room, player_id: int, name: str, place: Pupil | None) -> None:
    withdraw_request(room, player_id)
    waiting = db.session.scalar(select(func.count()).where(JoinRequest.room_id == room.id))
    if (waiting or 0) >= MAX_REQUESTS:
        raise Refused("code", "Too many are waiting to be let in. Tell your teacher.")
    pupil_id = place.id if place else None
    db.session.add(JoinRequest(room_id=room.id, player_id=player_id, pupil_id=pupil_id, name=name))

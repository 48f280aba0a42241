"""Getting into a room by name. Nothing is limited by address, because a school is one address."""

from dataclasses import dataclass

from sqlalchemy import delete, func, select

from app.engine.text import tidy
from app.sentences import sentence
from app.services.classes import cards
from app.services.errors import Refused
from app.services.rooms.access import locked_room
from app.services.rooms.seats import names, seating
from app.services.rooms.seats.lookup import seat_held_by, seat_lost_by
from app.services.rooms.timing import deadlines, timers
from app.storage.database import db, transaction
from app.storage.models import JoinRequest, Room, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE
from app.words.codes import looks_like_personal_code
from app.words.nicknames import Translate

MAX_REQUESTS = 40
_SEATS_TO_CARRY_ON = 5


class NeedsTeacherApproval(Refused):
    """Refused as it stands, but the pupil may ask the teacher."""


@dataclass(frozen=True)
class Outside:
    """What is known of a browser that has no seat in a room."""

    request: JoinRequest | None
    lost_seat: Seat | None
    is_too_late: bool  # for the teacher to let them in


def join(
    player_id: int,
    room: Room | None,
    typed: str,
    translate: Translate,
    *,
    ask_teacher: bool = False,
) -> Room:
    """Afterwards the player has a seat, or is waiting for the teacher. None is an unknown code.

    `translate` puts a made-up name into the pupil's language.
    """
    if room is None:
        reason = sentence(
            "No room or card has that code. Check it, letter by letter. "
            "If it worked before, your teacher has deleted or replaced it."
        )
        raise Refused("code", reason)
    timers.apply_expired_timers(room)
    deadlines.require_started(room)
    with locked_room(room, tell_pupils=False):
        held, own = seat_held_by(player_id, room), cards.seat_of_signed_in(player_id, room)
        meant = names.seat_meant(room, typed, player_id)
        if meant is None and (room.generates_names or not tidy(typed)):
            meant = own or held
        if meant and meant is own:
            cards.take_seat(player_id, own)
        elif not (meant and meant is held and held.is_in_use):
            _join_afresh(room, player_id, typed, held, meant, ask_teacher, translate)
    return room


def hand_over(player_id: int | None, room: Room) -> None:
    """ "Not you?": this browser gives up all that was its pupil's, for the next to use it."""
    held = seat_held_by(player_id, room)
    # With no seat the room is left untouched, or a stranger could put off its deletion.
    with locked_room(room) if held else transaction():
        if held := seat_held_by(player_id, room):
            name = held.name
            seating.vacate(held)
            seating.release(Seat.player_id == player_id, Seat.name == name)
        cards.sign_out(player_id)


def outside(player_id: int | None, room: Room) -> Outside:
    asked = select(JoinRequest).filter_by(room_id=room.id, player_id=player_id)
    request = db.session.scalar(asked)
    wanted = db.session.get(Seat, request.seat_id) if request and request.seat_id else None
    is_too_late = seating.is_too_late_for(wanted) if wanted else deadlines.has_ended(room)
    return Outside(request, seat_lost_by(player_id, room), is_too_late)


def seats_to_carry_on(player_id: int | None) -> list[Seat]:
    """In rooms that have not closed, newest first."""
    if player_id is None:
        return []
    held = select(Seat).filter_by(player_id=player_id).join(Room)
    held = held.where(IS_IN_USE, Room.phase != Phase.CLOSED)
    return list(db.session.scalars(held.order_by(Seat.id.desc()).limit(_SEATS_TO_CARRY_ON)))


def _join_afresh(
    room: Room,
    player_id: int,
    typed: str,
    held: Seat | None,
    meant: Seat | None,
    ask: bool,
    translate: Translate,
) -> None:
    lost = seat_lost_by(player_id, room)
    is_barred = lost is not None and lost.is_removed
    if meant:
        seating.require_may_enter(meant)
        if not ask and not (is_barred and meant is lost):
            raise _name_is_taken(meant, typed)
    else:
        _require_open_to_newcomers(room, typed)
    name = meant.label if meant else names.name_for_newcomer(room, typed, translate)
    is_stopped = not meant and names.is_stopped_by_filter(room, name)
    if is_stopped and not ask:
        reason = sentence(
            "The school filter stopped that name. If it really is yours, ask your teacher."
        )
        raise NeedsTeacherApproval("name", reason)
    if room.is_locked and not (ask or is_barred):
        raise NeedsTeacherApproval("code", sentence("This room is locked."))
    if held is None or held is not meant:
        # Another name, on a shared computer, is another person.
        is_anothers = cards.seat_of_signed_in(player_id, room) or (held and held.pupil_id)
        if held:
            seating.vacate(held)
        if is_anothers:
            cards.sign_out(player_id)
    if meant or room.is_locked or is_barred or is_stopped:
        _ask(room, player_id, name, meant)
    else:
        seating.add_seat(room, player_id, name)


def _name_is_taken(seat: Seat, typed: str) -> NeedsTeacherApproval:
    if seat.is_removed:
        reason = sentence(
            "%(name)s was taken out of this room. If that is someone else, add a letter or two.",
            name=seat.name,
        )
    elif not seat.is_on_register:
        reason = sentence(
            "%(name)s is here already. If that is someone else, add a letter or two.",
            name=seat.name,
        )
    elif names.is_same(seat.name, typed):
        reason = sentence("If you are %(name)s, type the code on your card here.", name=seat.label)
    else:
        reason = sentence(
            "If you are %(name)s, type the code on your card here. If not, type your whole name.",
            name=seat.label,
        )
    return NeedsTeacherApproval("name", reason)


def _require_open_to_newcomers(room: Room, typed: str) -> None:
    if room.class_id and looks_like_personal_code(typed):
        reason = sentence(
            "No card has that code. Check it, letter by letter. "
            "If it worked before, ask your teacher."
        )
        raise Refused("name", reason)
    seating.require_not_ended(room)
    if room.is_for_marks or room.is_for_chosen_pupils:
        reason = sentence("This room is only for its register. Type the code on your card.")
        raise Refused("name", reason)
    if room.class_id and not room.generates_names and not tidy(typed):
        raise Refused("name", sentence("Type the code on your card, or your name."))


def _ask(room: Room, player_id: int, name: str, seat: Seat | None) -> None:
    seating.withdraw_request(room, player_id)
    in_room = JoinRequest.room_id == room.id
    if db.session.scalars(select(func.count()).where(in_room)).one() >= MAX_REQUESTS:
        db.session.execute(delete(JoinRequest).where(in_room, JoinRequest.is_refused))
    if db.session.scalars(select(func.count()).where(in_room)).one() >= MAX_REQUESTS:
        raise Refused("code", sentence("Too many are waiting to be let in. Tell your teacher."))
    seat_id = seat.id if seat else None
    db.session.add(JoinRequest(room_id=room.id, player_id=player_id, seat_id=seat_id, name=name))

"""The host decides who is in the room."""

from sqlalchemy import bindparam, select, update

from app.sentences import sentence
from app.services.errors import Refused
from app.services.public_text import accept_unfiltered_name
from app.services.rooms import boards
from app.services.rooms.access import locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import names, seating
from app.services.rooms.seats.lookup import joined_seats, seat_with_id, seats_where
from app.services.rooms.timing import deadlines, homework
from app.storage.database import db
from app.storage.models import JoinRequest, Room, Seat
from app.words.school_filter import is_fit_name

_WAITING = (
    select(JoinRequest)
    .filter_by(room_id=bindparam("room_id"), is_refused=False)
    .order_by(JoinRequest.id)
)


def requests_to_join(room: Room) -> list[JoinRequest]:
    return list(db.session.scalars(_WAITING, {"room_id": room.id}))


def has_unfit_name(request: JoinRequest) -> bool:
    return request.seat_id is None and not is_fit_name(request.name)


def removed_seats(room: Room) -> list[Seat]:
    return seats_where(room, Seat.is_removed.is_(True), ~Seat.has_left, ~Seat.is_set_aside)


def rename(room: Room, seat_id: str, typed: str) -> None:
    name = accept_unfiltered_name(typed)
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        if name == seat.name:
            return
        namesake = names.seat_called(room, name)
        if namesake and namesake is not seat:
            raise Refused("name", sentence("%(name)s has that name.", name=namesake.label))
        if seat.player_id and not seat.is_on_register:
            # Whoever is waiting under the old name is a namesake, and now has no rival for it.
            db.session.execute(update(JoinRequest).filter_by(seat_id=seat.id).values(seat_id=None))
        seat.former_name, seat.name, seat.namesake_number = seat.former_name or seat.name, name, 0
        names.tell_namesakes_apart(seats_where(room))


def remove(room: Room, seat_id: str) -> None:
    """The seat and its work are kept, so that it can be put back."""
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        seat.is_removed = True
        suspend_seat(seat)


def put_back(room: Room, seat_id: str) -> None:
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        require_on_register_still(seat)
        if seat.is_removed:
            seat.is_removed, seat.last_player_id = False, None
            seating.withdraw_request(room, seat.player_id)
            resume_seat(seat)


def suspend_seat(seat: Seat) -> None:
    """Needs the room's lock. Nobody waits for the extra time of a seat that is out of use."""
    boards.stop(seat.room, [seat])
    homework.apply_deadlines(seat.room)


def resume_seat(seat: Seat) -> None:
    """Needs the room's lock. Undoes `suspend_seat`."""
    room = seat.room
    names.tell_namesakes_apart(seats_where(room))
    if seat.extra_days and not homework.was_ended_early_for(seat):
        homework.open_again_for(seat)
    homework.apply_deadlines(room)
    if seat.has_joined and seat.is_in_use:
        mode_of(room).deal_or_resume(room, [seat])


def require_on_register_still(seat: Seat) -> None:
    if seat.has_left:
        reason = sentence(
            "%(name)s has been taken off the register. Put them back on the class’s page first.",
            name=seat.label,
        )
        raise Refused("seat", reason)


def require_in_use(seat: Seat) -> None:
    require_on_register_still(seat)
    if seat.is_removed:
        reason = sentence("%(name)s has been removed. Put them back first.", name=seat.label)
        raise Refused("seat", reason)


def answer_request(room: Room, request_id: str, *, approve: bool) -> None:
    with locked_room(room):
        request = next((it for it in requests_to_join(room) if it.public_id == request_id), None)
        if request and approve:
            _let_in(room, request)
        elif request:
            request.is_refused = True


def set_locked(room: Room, is_locked: bool) -> None:
    with locked_room(room, tell_pupils=False):
        room.is_locked = is_locked


def set_size_cap(room: Room, size_cap: int) -> None:
    with locked_room(room, tell_pupils=False):
        room.size_cap = size_cap


def lock_and_clear(room: Room, last_to_keep: str) -> None:
    """Lock the room and clear out a flood of names. Nobody who has played is cleared.

    Those who joined after `last_to_keep` go; without one, those whose page has never been open.
    """
    with locked_room(room):
        room.is_locked = True
        db.session.execute(update(JoinRequest).filter_by(room_id=room.id).values(is_refused=True))
        last = seat_with_id(room, last_to_keep) if last_to_keep else None
        for seat in joined_seats(room):
            is_suspect = seat.joined_at > last.joined_at if last else not seat.seen_at
            if is_suspect and not seat.is_on_register and not seating.has_own_work(seat):
                db.session.delete(seat)


def _let_in(room: Room, request: JoinRequest) -> None:
    if request.seat_id:
        seat = db.session.get_one(Seat, request.seat_id)
        require_on_register_still(seat)
        if seat.is_removed:
            seat.is_removed = False
            resume_seat(seat)
        seating.give_seat(seat, request.player_id)
    elif namesake := names.seat_called(room, request.name):
        reason = sentence("%(name)s has that name. Rename them first.", name=namesake.label)
        raise Refused("name", reason)
    elif deadlines.has_ended(room):
        raise Refused("code", sentence("This room has finished, so nobody new can come in."))
    else:
        seating.add_seat(room, request.player_id, request.name)

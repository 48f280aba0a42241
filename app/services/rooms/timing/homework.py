"""Homework: a room that closes by itself, for each pupil at their own deadline."""

from app.clock import utc_now
from app.sentences import sentence
from app.services.errors import Refused
from app.services.rooms import boards
from app.services.rooms.access import locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import reserving
from app.services.rooms.seats.lookup import joined_seats, seats_in_use
from app.services.rooms.timing import deadlines
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase


def set_deadline(room: Room, typed: str, zone: str, typed_start: str) -> None:
    """A closed room opens again, and pupils carry on where they were. No date ends the deadline.

    The start can be moved only until it has come.
    """
    if not mode_of(room).may_be_homework:
        raise Refused("deadline", sentence("Only a paced room can have a deadline."))
    zone = deadlines.accept_zone(zone)
    deadline = deadlines.accept_deadline(typed, zone)
    with reserving.locked_register(room.class_id), locked_room(room):
        if deadline is None and room.phase == Phase.CLOSED:
            raise Refused("deadline", sentence("Choose the new deadline, to open the room again."))
        if deadline is None and room.deadline_at is None:
            raise Refused("deadline", sentence("Choose a date and a time for the deadline."))
        room.time_zone, room.deadline_at = zone, deadline
        if room.starts_later:
            room.opens_at = deadlines.accept_start(typed_start, zone, deadline)
        room.phase = Phase.LOBBY if room.starts_later else Phase.OPEN
        room.closed_at = room.open_only_for = None
        reserving.match_register(room)
        apply_deadlines(room)
        mode_of(room).deal_or_resume(room, joined_seats(room))


def open_again_for(seat: Seat) -> None:
    """Needs the room's lock. Opens closed homework for a pupil whose deadline is still to come."""
    room = seat.room
    if room.deadline_at is None or deadlines.is_past_deadline(room, seat.extra_days):
        return
    if room.phase == Phase.CLOSED:
        room.open_only_for = [] if _was_closed_early(room) else room.open_only_for
        room.phase, room.closed_at = Phase.OPEN, None
    if room.open_only_for is not None:
        room.open_only_for = sorted({*room.open_only_for, seat.id})


def was_ended_early_for(seat: Seat) -> bool:
    """By the teacher, who has not opened it again for this pupil."""
    room = seat.room
    is_left_out = room.open_only_for is not None and seat.id not in room.open_only_for
    return is_left_out or _was_closed_early(room)


def _was_closed_early(room: Room) -> bool:
    return bool(room.closed_at and room.closes_at and room.closed_at < room.closes_at)


def apply_deadlines(room: Room) -> None:
    """Needs the room's lock. Call it after any change to deadlines or to who has extra days."""
    if room.phase == Phase.CLOSED:
        return
    if room.deadline_at is None:
        room.next_deadline_at = room.closes_at = None
        return
    seats, now = seats_in_use(room), utc_now()
    extensions = {seat.extra_days for seat in seats if not deadlines.has_ended_for(seat)}
    extensions |= set() if deadlines.has_ended(room) else {0}
    ends = [deadlines.deadline_for(room, days) or now for days in extensions]
    room.next_deadline_at, room.closes_at = min(ends, default=None), max(ends, default=now)
    if not ends:
        mode_of(room).close(room)
    elif too_late := [seat for seat in seats if deadlines.has_ended_for(seat)]:
        boards.stop(room, too_late)

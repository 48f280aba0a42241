"""Timers and deadlines are times in the database, acted on by the first request to find them past.

So they need no background thread, outlast a restart, and are the same on every server.
"""

from collections.abc import Sequence

from app.clock import utc_now
from app.services.rooms import boards
from app.services.rooms.access import locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.timing import homework, outages
from app.storage.models import Room
from app.storage.models.rooms import Phase


def apply_expired_timers(room: Room) -> None:
    """The room's own timer, start and deadlines. When none is due, this reads nothing."""
    outages.allow_for_outage(room)
    if _is_due(room):
        with locked_room(room):
            if _is_start_due(room):
                mode_of(room).start(room)
            if _is_deadline_due(room):
                homework.apply_deadlines(room)
            if mode_of(room).is_timer_due(room):
                mode_of(room).act_on_timer(room)


def time_out_boards(room: Room) -> None:
    with locked_room(room, tell_pupils=False):
        boards.time_out_overdue(room)


def bring_up_to_date(room: Room) -> None:
    """Before results are read: a board has its own timer, which its pupil may not be watching."""
    if _is_due(room) or _has_overdue_boards(room):
        apply_expired_timers(room)
        if _has_overdue_boards(room):
            time_out_boards(room)


def bring_all_up_to_date(rooms: Sequence[Room]) -> None:
    """One statement finds the overdue boards of them all."""
    timed = [room.id for room in rooms if _has_running_timer(room)]
    with_overdue = boards.rooms_with_overdue(timed) if timed else set()
    for room in [room for room in rooms if room.id in with_overdue or _is_due(room)]:
        bring_up_to_date(room)


def _is_due(room: Room) -> bool:
    return _is_start_due(room) or _is_deadline_due(room) or mode_of(room).is_timer_due(room)


def _is_start_due(room: Room) -> bool:
    return room.starts_later and room.opens_at is not None and room.opens_at <= utc_now()


def _is_deadline_due(room: Room) -> bool:
    return room.next_deadline_at is not None and room.next_deadline_at <= utc_now()


def _has_overdue_boards(room: Room) -> bool:
    return _has_running_timer(room) and bool(boards.overdue_in(room))


def _has_running_timer(room: Room) -> bool:
    return bool(room.timer_seconds) and room.phase == Phase.OPEN

"""Extra lives, seconds and days for one pupil. No shared screen shows them."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import update

from app.sentences import sentence
from app.services.errors import Refused
from app.services.rooms import boards, dealing
from app.services.rooms.access import locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import roster
from app.services.rooms.seats.lookup import seat_with_id
from app.services.rooms.timing import deadlines, homework
from app.storage.database import db
from app.storage.games import apply_move
from app.storage.models import GameRow, Room, Seat

EXTRA_LIVES = range(21)
EXTRA_SECONDS = range(3601)
EXTRA_DAYS = range(61)


class Extras(NamedTuple):
    lives: int
    seconds: int
    days: int


def extras_of(seat: Seat) -> Extras:
    return Extras(seat.extra_lives, seat.extra_seconds, seat.extra_days)


def give_extras(room: Room, seat_id: str, extras: Extras) -> None:
    """More days open the homework again for that pupil, even after it has closed."""
    with locked_room(room):
        seat = seat_with_id(room, seat_id)
        roster.require_in_use(seat)
        # Saving the same days again, after an early close, can only mean "let them carry on".
        is_repeat = extras == extras_of(seat) and extras.days > 0 and deadlines.has_ended_for(seat)
        has_more_days = extras.days > seat.extra_days or is_repeat
        set_extras(seat, extras)
        if has_more_days:
            homework.open_again_for(seat)
            _require_time_left(seat)
        homework.apply_deadlines(room)
        if has_more_days and seat.has_joined:
            mode_of(room).deal_or_resume(room, [seat])


def set_extras(seat: Seat, extras: Extras) -> None:
    """Needs the room's lock. Lives and seconds reach the board that is open too."""
    more_time = timedelta(seconds=extras.seconds - seat.extra_seconds)
    seat.extra_lives, seat.extra_seconds, seat.extra_days = extras
    if stored := boards.open_at(seat):
        apply_move(stored, lambda game: game.with_lives(dealing.lives_for(seat.room, seat)))
        due_at = stored.due_at and stored.due_at + more_time
        db.session.execute(update(GameRow).filter_by(id=stored.id).values(due_at=due_at))


def _require_time_left(seat: Seat) -> None:
    if deadlines.is_past_deadline(seat.room, seat.extra_days):
        reason = sentence(
            "Extra days count from the deadline, and those have passed too. Give %(name)s more.",
            name=seat.label,
        )
        raise Refused("extra_days", reason)
    if deadlines.has_ended_for(seat):
        reason = sentence("This room is closed, and has no deadline to add days to.")
        raise Refused("extra_days", reason)

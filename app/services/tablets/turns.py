"""One child's turn at a pinned tablet: from tapping a name until finishing, or walking away."""

import math
from datetime import timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.services.accounts import sessions
from app.services.classes import cards
from app.services.rooms.modes import mode_of
from app.storage.database import db, transaction
from app.storage.models import Room, Seat, Tablet
from app.storage.models.rooms import Phase

# How long a tablet may lie untouched.
WHILE_WORKING = timedelta(minutes=3)
WHEN_FINISHED = timedelta(seconds=45)
WHILE_WAITING_FOR_TEACHER = timedelta(minutes=20)
_NOTE_TOUCH_EVERY = timedelta(seconds=5)


def begin(tablet: Tablet, player_id: int) -> None:
    with transaction():
        end(tablet)
        tablet.player_id, tablet.touched_at = player_id, utc_now()


def end(tablet: Tablet) -> None:
    """The session ends on the server, so that neither Back nor a copied cookie reopens it."""
    if player_id := tablet.player_id:
        with transaction():
            cards.sign_out(player_id)
            sessions.end_every_session(player_id)
            tablet.player_id = None


def note_touch(tablet: Tablet) -> None:
    if utc_now() - tablet.touched_at >= _NOTE_TOUCH_EVERY:
        with transaction():
            tablet.touched_at = utc_now()


def seconds_left(tablet: Tablet, *, has_finished: bool = False) -> int:
    """Until the turn ends, if nobody touches the tablet."""
    if has_finished:
        allowed = WHEN_FINISHED
    elif _is_waiting_for_teacher(tablet):
        allowed = WHILE_WAITING_FOR_TEACHER
    else:
        allowed = WHILE_WORKING
    return max(0, math.ceil((tablet.touched_at + allowed - utc_now()).total_seconds()))


def _is_waiting_for_teacher(tablet: Tablet) -> bool:
    """In a lesson, a child who touches nothing may only be listening."""
    joined = select(Room).join(Seat).where(Seat.player_id == tablet.player_id)
    return any(
        room.paused_at or not (room.phase == Phase.OPEN and mode_of(room).may_be_homework)
        for room in db.session.scalars(joined.where(Room.phase != Phase.CLOSED))
    )

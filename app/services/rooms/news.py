"""Whether a pupil's page may have changed since it was drawn. Most requests ask only this."""

import re
from datetime import timedelta

from sqlalchemy import Engine, bindparam, select

from app.clock import utc_now
from app.services.rooms.play import PRESENCE_STEP
from app.services.rooms.timing.outages import NOTE_EVERY
from app.storage.models import Room, Seat
from app.storage.models.base import PUBLIC_ID_PATTERN
from app.storage.models.rooms import Phase

_STAMP = re.compile(rf"({PUBLIC_ID_PATTERN})\.\d+\.\d+")
_STATE = (
    select(Seat.player_id, Room.version, Seat.seen_at)
    .add_columns(Room.due_at, Room.next_deadline_at, Room.heard_at, Room.timer_seconds, Room.phase)
    .join(Seat.room)
    .where(Seat.public_id == bindparam("seat_id"))
)


def stamp_of(seat: Seat) -> str:
    """Given only to the seat's own page, which sends it back."""
    return _stamp(seat.public_id, seat.player_id, seat.room.version)


def is_nothing_to_do(engine: Engine, stamp: str) -> bool:
    """True if the page is up to date, no timer is due, and no sign of life needs noting."""
    named = _STAMP.fullmatch(stamp)
    if named is None:
        return False
    with engine.connect() as connection:
        state = connection.execute(_STATE, {"seat_id": named[1]}).first()
    if state is None or stamp != _stamp(named[1], state.player_id, state.version):
        return False
    waits = [(state.seen_at, PRESENCE_STEP)]
    waits += [(at, timedelta()) for at in (state.due_at, state.next_deadline_at) if at]
    if state.timer_seconds and state.phase != Phase.CLOSED:
        waits.append((state.heard_at, NOTE_EVERY))
    now = utc_now()
    return all(since is not None and now < since + wait for since, wait in waits)


def _stamp(seat_id: str, player_id: int | None, version: int) -> str:
    return f"{seat_id}.{player_id}.{version}"

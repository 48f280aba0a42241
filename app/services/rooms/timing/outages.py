"""Time in which nobody could reach a room is not charged to its pupils.

A timed room notes when it last heard a request. Silence alone may only mean that nobody was
looking, so it counts as an outage if this server started during it, or a page says it was cut off.
"""

from datetime import timedelta

from flask import Flask, current_app, g

from app.clock import utc_now
from app.services.rooms.access import locked_room
from app.services.rooms.timing import clock
from app.storage.database import transaction
from app.storage.models import Room
from app.storage.models.rooms import Phase

NOTE_EVERY = timedelta(seconds=1)
# Longer than any gap between polls, so one pupil's bad Wi-Fi does not stop the class's clock.
_SHORTEST_OUTAGE = timedelta(seconds=3)


def note_server_start(app: Flask) -> None:
    app.extensions["started_at"] = utc_now()


def note_cut_off(seconds: int) -> None:
    """This request's page has had no answer for that long."""
    g.cut_off_for = timedelta(seconds=seconds)


def allow_for_outage(room: Room) -> None:
    if not room.timer_seconds or room.phase == Phase.CLOSED:
        return
    if _outage(room):
        with locked_room(room):
            # Asked again, because only the first request to get through may move the clock.
            clock.postpone_timers(room, _outage(room))
            room.heard_at = utc_now()
    elif room.heard_at is None or utc_now() - room.heard_at >= NOTE_EVERY:
        with transaction():
            room.heard_at = utc_now()


def _outage(room: Room) -> timedelta:
    now = utc_now()
    if room.heard_at is None or room.paused_at:
        return timedelta()
    silence = now - room.heard_at
    if room.heard_at < current_app.extensions["started_at"] <= now:
        return silence
    cut_off_for: timedelta = g.get("cut_off_for", timedelta())
    return min(silence, cut_off_for) if silence > _SHORTEST_OUTAGE else timedelta()

"""A room's clock, which stands still in a pause or an outage. Changing it needs the room's lock."""

from datetime import datetime, timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.engine.game import Status
from app.storage.database import db
from app.storage.models import GameRow, Room


def room_time(room: Room) -> datetime:
    return room.paused_at or utc_now()


def timer_from_now(room: Room) -> datetime | None:
    return room_time(room) + timedelta(seconds=room.timer_seconds) if room.timer_seconds else None


def resume(room: Room) -> None:
    if room.paused_at:
        postpone_timers(room, utc_now() - room.paused_at)
        room.paused_at = None


def postpone_timers(room: Room, span: timedelta) -> None:
    """Put every running timer forward, as if that much time had not passed."""
    room.due_at = room.due_at and room.due_at + span
    room.word_opened_at = room.word_opened_at and room.word_opened_at + span
    running = select(GameRow).filter_by(room_id=room.id, status=Status.PLAYING.value)
    for row in db.session.scalars(running.with_for_update()):
        row.started_at += span
        row.moved_at = row.moved_at and row.moved_at + span
        row.due_at = row.due_at and row.due_at + span
    db.session.flush()

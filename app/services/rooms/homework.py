"""Homework: a paced room that closes by itself."""

from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import func, select

from app.clock import utc_now
from app.services.errors import Refused
from app.storage.database import db
from app.storage.models import Pupil, Room
from app.storage.models.rooms import Phase

_FURTHEST_DEADLINE = timedelta(days=366)


@cache
def time_zones() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


def accept_zone(name: str) -> str:
    if name and name not in time_zones():
        raise Refused("time_zone", "That is not a time zone; choose one such as Europe/London.")
    return name or "UTC"


def accept_deadline(typed: str, zone: str) -> datetime | None:
    """From the teacher's own clock to UTC. A date alone means the end of that day."""
    if not typed:
        return None
    try:
        local = datetime.fromisoformat(typed if ":" in typed else f"{typed}T23:59")
        deadline = local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC).replace(tzinfo=None)
    except (ValueError, OverflowError):
        raise Refused("deadline", "Write the deadline as a date and a time.") from None
    if not utc_now() < deadline <= utc_now() + _FURTHEST_DEADLINE:
        raise Refused("deadline", f"The deadline must be within the coming year, in {zone} time.")
    return deadline


def in_zone(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))


def deadline_for(room: Room, extra_days: int) -> datetime | None:
    """Days are added on the teacher's clock, so a change to summer time does not move the hour."""
    if room.deadline_at is None:
        return None
    local = in_zone(room.deadline_at, room.time_zone) + timedelta(days=extra_days)
    return local.astimezone(UTC).replace(tzinfo=None)


def is_past_deadline(room: Room, pupil: Pupil) -> bool:
    deadline = deadline_for(room, pupil.extra_days)
    return deadline is not None and deadline <= utc_now()


def has_ended_for(room: Room, pupil: Pupil) -> bool:
    return room.phase == Phase.CLOSED or is_past_deadline(room, pupil)


def set_closing_time(room: Room) -> None:
    """Needs the room's lock. It stays open for as long as any pupil has been given."""
    longest = select(func.max(Pupil.extra_days)).filter_by(room_id=room.id, is_removed=False)
    room.closes_at = deadline_for(room, db.session.scalar(longest) or 0)

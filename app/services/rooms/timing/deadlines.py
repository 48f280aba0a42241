"""When a room starts and ends for a pupil. Times are typed on the teacher's clock, kept in UTC."""

from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.clock import utc_now
from app.sentences import sentence
from app.services.errors import Refused
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase

_FURTHEST_DEADLINE = timedelta(days=366)


@cache
def time_zones() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


def accept_zone(name: str) -> str:
    if name and name not in time_zones():
        reason = sentence("That is not a time zone; choose one such as Europe/London.")
        raise Refused("time_zone", reason)
    return name or "UTC"


def accept_deadline(typed: str, zone: str) -> datetime | None:
    """A date alone means the end of that day."""
    if not typed:
        return None
    try:
        deadline = _read_moment(typed, zone, usual_time="23:59")
    except (ValueError, OverflowError):
        raise Refused("deadline", sentence("Write the deadline as a date and a time.")) from None
    if not utc_now() < deadline <= utc_now() + _FURTHEST_DEADLINE:
        reason = sentence(
            "The deadline must be within the coming year, in %(zone)s time.", zone=zone
        )
        raise Refused("deadline", reason)
    return deadline


def accept_start(typed: str, zone: str, deadline: datetime | None) -> datetime | None:
    """A date alone means the start of that day. None means at once, as does a time gone by."""
    if not typed:
        return None
    try:
        start = _read_moment(typed, zone, usual_time="00:00")
    except (ValueError, OverflowError):
        raise Refused("opens", sentence("Write the start as a date and a time.")) from None
    if deadline is None:
        raise Refused("deadline", sentence("Homework with a start needs a deadline too."))
    if start >= deadline:
        raise Refused("opens", sentence("The start must come before the deadline."))
    return start if start > utc_now() else None


def _read_moment(typed: str, zone: str, usual_time: str) -> datetime:
    local = datetime.fromisoformat(typed if ":" in typed else f"{typed}T{usual_time}")
    return local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC).replace(tzinfo=None)


def require_started(room: Room) -> None:
    """Nobody waits in homework's lobby: their first word's timer would start without them."""
    if room.opens_at and room.starts_later:
        start = in_zone(room.opens_at, room.time_zone)
        raise Refused("code", sentence("This starts on %(time)s. Come back then.", time=start))


def in_zone(moment: datetime, zone: str) -> datetime:
    return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))


def deadline_for(room: Room, extra_days: int) -> datetime | None:
    """Days are added on the teacher's clock, so a change to summer time does not move the hour."""
    if room.deadline_at is None:
        return None
    local = in_zone(room.deadline_at, room.time_zone) + timedelta(days=extra_days)
    return local.astimezone(UTC).replace(tzinfo=None)


def is_past_deadline(room: Room, extra_days: int = 0) -> bool:
    deadline = deadline_for(room, extra_days)
    return deadline is not None and deadline <= utc_now()


def has_ended(room: Room, seat_id: int | None = None, extra_days: int = 0) -> bool:
    """Whether it is over for that seat, or for a newcomer. It may still be open for another."""
    is_left_out = room.open_only_for is not None and seat_id not in room.open_only_for
    return room.phase == Phase.CLOSED or is_left_out or is_past_deadline(room, extra_days)


def has_ended_for(seat: Seat) -> bool:
    return has_ended(seat.room, seat.id, seat.extra_days)

"""Practice goes by the calendar of the class's own time zone."""

from datetime import UTC, date, datetime

from app.clock import utc_now
from app.services.rooms.timing.deadlines import in_zone
from app.storage.database import db
from app.storage.models import Pupil, SchoolClass


def class_of(pupil: Pupil) -> SchoolClass:
    return db.session.get_one(SchoolClass, pupil.class_id)


def day_of(moment: datetime, school_class: SchoolClass) -> date:
    return in_zone(moment, school_class.time_zone).date()


def today_in(school_class: SchoolClass) -> date:
    return day_of(utc_now(), school_class)


def start_of_today(school_class: SchoolClass) -> datetime:
    """In UTC, as times are stored."""
    now = in_zone(utc_now(), school_class.time_zone)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return midnight.astimezone(UTC).replace(tzinfo=None)

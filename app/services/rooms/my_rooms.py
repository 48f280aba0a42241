"""A host's rooms at a glance, and running one again."""

from dataclasses import dataclass, replace

from sqlalchemy import func, select

from app.clock import utc_now
from app.services.rooms import boards, contents, creating, results, secrecy, timers
from app.services.rooms.access import is_hosted_by
from app.services.rooms.settings import settings_of
from app.storage.database import db
from app.storage.models import GameRow, Pupil, Room, SchoolClass
from app.storage.models.rooms import Mode


@dataclass(frozen=True)
class Glance:
    room: Room
    class_name: str | None
    pupils: int
    finished: int


def hosted_rooms(player_id: int | None) -> list[Glance]:
    """Newest first. A pupil has finished when they have had their go at every word."""
    hosted = select(Room, SchoolClass.name).outerjoin(SchoolClass).where(is_hosted_by(player_id))
    rows = db.session.execute(hosted.order_by(Room.id.desc())).all()
    for room, _ in rows:
        timers.keep_time(room)
    words_done = (
        select(func.count(GameRow.word_index.distinct()))
        # A board that was only stopped, with no guess on it, was not played.
        .where(
            GameRow.pupil_id == Pupil.id, ~boards.IS_PLAYING, GameRow.moved_at > GameRow.started_at
        )
        .scalar_subquery()
    )
    counts = (
        select(Room.id, func.count(), func.count().filter(words_done >= Room.word_count))
        .join(Pupil)
        .where(is_hosted_by(player_id), ~Pupil.is_removed)
    )
    by_room = {room_id: pair for room_id, *pair in db.session.execute(counts.group_by(Room.id))}
    return [Glance(room, class_name, *by_room.get(room.id, (0, 0))) for room, class_name in rows]


def run_again(owner_id: int, room: Room, school_class: SchoolClass | None) -> Room:
    """The same words and settings, without voided words or a deadline that has passed."""
    if school_class is None:
        secrecy.require_nothing_held_back(room)
    words = [word for word in results.room_words(room) if not word.is_void]
    is_ahead = room.mode == Mode.PACED and room.deadline_at and room.deadline_at > utc_now()
    settings = replace(
        settings_of(room),
        school_class=school_class,
        is_for_marks=room.is_for_marks and school_class is not None,
        deadline_at=room.deadline_at if is_ahead else None,
    )
    return creating.create_room(owner_id, settings, contents.as_word_list(room, words))

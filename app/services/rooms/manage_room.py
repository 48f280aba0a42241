"""A host's rooms: listing them, voiding a word, running one again, and deleting one."""

from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, delete, select, update

from app.clock import utc_now
from app.services.errors import NotFound
from app.services.media import uploads
from app.services.results import progress
from app.services.results.progress import Completion
from app.services.rooms import answer_visibility, create, words
from app.services.rooms.access import is_hosted_by, locked_room
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.lookup import joined_seats
from app.services.rooms.settings import settings_of
from app.services.rooms.timing import timers
from app.storage.database import db, transaction
from app.storage.models import AttemptRow, Pupil, Room, SchoolClass, Seat
from app.storage.models.rooms import Purpose
from app.storage.wiping import wipe_deleted_rows


@dataclass(frozen=True)
class RoomSummary:
    room: Room
    school_class: SchoolClass | None
    completion: Completion


def hosted_rooms(player_id: int | None, *conditions: ColumnElement[bool]) -> list[RoomSummary]:
    """Newest first."""
    hosted = select(Room, SchoolClass).outerjoin(SchoolClass).where(is_hosted_by(player_id))
    rows = db.session.execute(hosted.where(*conditions).order_by(Room.id.desc())).all()
    for room, _ in rows:
        timers.bring_up_to_date(room)
    completions = progress.completion_of_each([room for room, _ in rows])
    return [RoomSummary(room, its_class, completions[room.id]) for room, its_class in rows]


def set_void(room: Room, position: int, is_void: bool) -> None:
    """A void word counts for nobody and is dealt to nobody. A board that has it may be finished."""
    if position not in range(room.word_count):
        raise NotFound
    with locked_room(room):
        others = set(room.void_positions) - {position}
        room.void_positions = sorted(others | {position} if is_void else others)
        at_word = update(AttemptRow).filter_by(room_id=room.id, word_index=position)
        db.session.execute(at_word.values(is_void=is_void))
        if not is_void:
            # Someone may have been waiting with no word at all.
            mode_of(room).deal_or_resume(room, joined_seats(room))


def run_again(maker_id: int, room: Room, school_class: SchoolClass | None) -> Room:
    """The same words and settings, without void words or a deadline that has passed."""
    if school_class is None:
        answer_visibility.require_nothing_held_back(room)
    void = set(room.void_positions)
    entries = [entry for at, entry in words.every_entry(room).items() if at not in void]
    is_ahead = room.deadline_at and room.deadline_at > utc_now()
    settings = replace(
        settings_of(room),
        school_class=school_class,
        is_for_marks=room.is_for_marks and school_class is not None,
        opens_at=room.opens_at if room.starts_later else None,
        deadline_at=room.deadline_at if is_ahead else None,
    )
    if school_class and school_class.id == room.class_id:
        settings = replace(settings, chosen_pupils=chosen_pupils_of(room))
    if room.purpose == Purpose.REVISION and not settings.chosen_pupils:
        settings = replace(settings, title=school_class.name if school_class else "")
    return create.create_room(maker_id, settings, words.as_word_list(room, entries))


def chosen_pupils_of(room: Room) -> tuple[Pupil, ...]:
    """If a room is for only some of a class, those of them who are still on the register."""
    seated = select(Pupil).join(Seat).where(Seat.room_id == room.id, ~Seat.has_left)
    return tuple(db.session.scalars(seated)) if room.is_for_chosen_pupils else ()


def delete_room(room: Room) -> None:
    """Its seats, games, attempts and words go with it."""
    owner_id = room.owner_id
    with transaction():
        db.session.execute(delete(Room).filter_by(id=room.id))
        uploads.delete_unused(owner_id)
    wipe_deleted_rows()

"""How a class, or one of its pupils, has done from room to room."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Select, select

from app.services.results import marks, missed_words, reports
from app.services.results.marks import Attendance, Mark
from app.services.results.missed_words import Missed
from app.services.results.reports import Flag
from app.services.rooms.modes import MODES
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import Pupil, Room, SchoolClass, Seat
from app.storage.models.rooms import Phase, Purpose

ROOMS_LOOKED_AT = 30
MOST_MISSED_WORDS = 15

IS_LESSON = Room.purpose == Purpose.LESSON.value
_MODES_WITH_OWN_WORK = [name for name, mode in MODES.items() if mode.has_own_boards]


class Bar(NamedTuple):
    """One room on the chart."""

    room: Room
    percent: int | None
    has_ended: bool
    attendance: Attendance  # present if anyone was


@dataclass(frozen=True)
class Gradebook:
    marks_by_room: list[tuple[Room, list[Mark]]]  # oldest first
    missed: Missed

    def bars(self) -> list[Bar]:
        bars = []
        for room, found in self.marks_by_room:
            has_ended = all(mark.has_ended for mark in found)
            attendance = marks.attendance_of(any(mark.has_joined for mark in found), has_ended)
            bars.append(Bar(room, marks.average(found), has_ended, attendance))
        return bars

    def averages(self) -> dict[int | None, int | None]:
        """By pupil id. Revision is not marked work."""
        by_pupil = defaultdict(list)
        for room, its_marks in self.marks_by_room:
            for mark in its_marks if room.purpose == Purpose.LESSON else []:
                by_pupil[mark.pupil_id].append(mark)
        return {pupil_id: term_average(own) for pupil_id, own in by_pupil.items()}


def term_average(of_one_pupil: Iterable[Mark]) -> int | None:
    """Homework counts once it is due."""
    return marks.average(mark for mark in of_one_pupil if mark.has_ended)


def rooms_with_marks(school_class: SchoolClass) -> Select[Room]:
    """Those that have started, and give each pupil a board of their own."""
    of_class = select(Room).filter_by(class_id=school_class.id)
    return of_class.where(Room.phase != Phase.LOBBY, Room.mode.in_(_MODES_WITH_OWN_WORK))


def gradebook_of(school_class: SchoolClass, pupil: Pupil | None = None) -> Gradebook:
    rooms = _recent_rooms(school_class, pupil)
    timers.bring_all_up_to_date(rooms)
    by_room = defaultdict(list)
    for mark in marks.marks_in(rooms, *([Seat.pupil_id == pupil.id] if pupil else [])):
        by_room[mark.room_id].append(mark)
    return Gradebook(
        [(room, by_room[room.id]) for room in rooms if room.id in by_room],
        _missed_in(rooms, school_class, pupil),
    )


def flags_by_room(pupil: Pupil) -> dict[int, list[Flag]]:
    seats = db.session.scalars(select(Seat).filter_by(pupil_id=pupil.id)).all()
    flags = reports.flags_of(seats)
    return {seat.room_id: flags[seat.id] for seat in seats}


def missed_by(school_class: SchoolClass, pupil: Pupil | None) -> Missed:
    return _missed_in(_recent_rooms(school_class, pupil), school_class, pupil)


def _missed_in(rooms: list[Room], school_class: SchoolClass, pupil: Pupil | None) -> Missed:
    on_register = [Pupil.class_id == school_class.id, Pupil.left_at.is_(None)]
    whose = [Pupil.id == pupil.id] if pupil else on_register
    since = rooms[0].id if len(rooms) >= ROOMS_LOOKED_AT else 0
    return missed_words.of_pupils(school_class.owner_id, whose, since, MOST_MISSED_WORDS)


def _recent_rooms(school_class: SchoolClass, pupil: Pupil | None) -> list[Room]:
    """The latest lessons and the revision among them, which pushes no lesson out. Oldest first."""
    played = rooms_with_marks(school_class)
    if pupil:
        played = played.where(Room.id.in_(select(Seat.room_id).filter_by(pupil_id=pupil.id)))
    else:
        played = played.where(~Room.is_for_chosen_pupils)
    latest = played.order_by(Room.id.desc()).limit(ROOMS_LOOKED_AT)
    lessons = db.session.scalars(latest.where(IS_LESSON)).all()
    since = lessons[-1].id if len(lessons) == ROOMS_LOOKED_AT else 0
    revision = db.session.scalars(latest.where(~IS_LESSON, Room.id > since)).all()
    return sorted([*lessons, *revision], key=lambda room: room.id)

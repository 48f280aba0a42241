"""A class's gradebook: each pupil on the register, by each of its marked rooms."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Select, select

from app.services.classes import registers
from app.services.results import gradebook, marks
from app.services.results.marks import Mark
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import Pupil, Room, SchoolClass


@dataclass(frozen=True)
class PupilsMarks:
    pupil: Pupil
    by_room: list[Mark | None]  # None for a room that was not set for them

    @property
    def average(self) -> int | None:
        return gradebook.term_average(filter(None, self.by_room))


@dataclass(frozen=True)
class ClassMarks:
    rooms: list[Room]  # oldest first
    averages: list[int | None]  # as at the foot of each room's own marks
    rows: list[PupilsMarks]


def marks_of(school_class: SchoolClass) -> ClassMarks:
    lessons = gradebook.rooms_with_marks(school_class).where(gradebook.IS_LESSON).order_by(Room.id)
    return _marks_in(lessons, school_class)


def marks_in_every_room(school_class: SchoolClass) -> ClassMarks:
    """With those that count in no average: Together, revision, and any that has not started."""
    rooms = select(Room).filter_by(class_id=school_class.id).order_by(Room.id)
    return _marks_in(rooms, school_class)


def _marks_in(which_rooms: Select[Room], school_class: SchoolClass) -> ClassMarks:
    timers.bring_all_up_to_date(db.session.scalars(which_rooms).all())
    rooms = list(db.session.scalars(which_rooms))
    by_room: dict[int, list[Mark]] = defaultdict(list)
    by_place = {}
    for mark in marks.marks_in(rooms):
        by_room[mark.room_id].append(mark)
        by_place[mark.room_id, mark.pupil_id] = mark
    rows = [
        PupilsMarks(pupil, [by_place.get((room.id, pupil.id)) for room in rooms])
        for pupil in registers.pupils_of(school_class.id)
    ]
    return ClassMarks(rooms, [marks.average(by_room[room.id]) for room in rooms], rows)

"""Marks: words solved, or spelled right if the room marks that, out of words set.

Speed never counts.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, func, select

from app.services.results.attempts import IS_SOLVED
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.lookup import IS_REPORTED
from app.services.rooms.timing import deadlines
from app.storage.database import db
from app.storage.models import AttemptRow, GameRow, Room, Seat


class Attendance(StrEnum):
    PRESENT = "present"
    NOT_STARTED = "not started"  # and there is still time
    ABSENT = "absent"


class Mark(NamedTuple):
    room_id: int
    seat_id: int | None  # none for the class as a whole
    pupil_id: int | None
    has_joined: bool
    has_ended: bool  # for this pupil
    solved: int
    out_of: int

    @property
    def attendance(self) -> Attendance:
        return attendance_of(self.has_joined, self.has_ended)

    @property
    def percent(self) -> int | None:
        return _rounded(100 * self.solved, self.out_of) if self.has_joined and self.out_of else None


def attendance_of(has_joined: bool, has_ended: bool) -> Attendance:
    if has_joined:
        return Attendance.PRESENT
    return Attendance.ABSENT if has_ended else Attendance.NOT_STARTED


def marks_in(rooms: Sequence[Room], *which_seats: ColumnElement[bool]) -> list[Mark]:
    """One for each seat that is reported. Bring the rooms up to date first."""
    by_id, out_of = {room.id: room for room in rooms}, out_of_each(rooms)
    seats = select(
        *(Seat.room_id, Seat.id, Seat.pupil_id, Seat.has_joined, Seat.extra_days),
        count_at_seat(IS_SOLVED),
    ).where(Seat.room_id.in_(by_id), IS_REPORTED, *which_seats)
    found = []
    for room_id, seat_id, pupil_id, has_joined, days, solved in db.session.execute(seats).all():
        has_ended = deadlines.has_ended(by_id[room_id], seat_id, days)
        found.append(
            Mark(room_id, seat_id, pupil_id, has_joined, has_ended, solved, out_of[room_id])
        )
    return found


def class_mark(room: Room) -> Mark:
    """For a board that the class shared."""
    of_class = (AttemptRow.room_id == room.id, AttemptRow.seat_id.is_(None))
    solved = db.session.scalars(select(func.count()).where(*of_class, IS_SOLVED)).one()
    out_of = out_of_each([room])[room.id]
    return Mark(room.id, None, None, True, deadlines.has_ended(room), solved, out_of)


def average(marks: Iterable[Mark]) -> int | None:
    """Of the percentages of those who were present."""
    percents = [percent for mark in marks if (percent := mark.percent) is not None]
    return _rounded(sum(percents), len(percents)) if percents else None


def count_at_seat(*which: ColumnElement[bool]) -> ScalarSelect[int]:
    """A column for a query of seats: how many such attempts each has."""
    at_seat = (AttemptRow.room_id == Seat.room_id, AttemptRow.seat_id == Seat.id)
    return select(func.count()).where(*at_seat, *which).scalar_subquery()


def counted_positions(room: Room) -> list[int]:
    """The words that a mark is out of."""
    void = set(room.void_positions)
    return [position for position in _positions_set([room])[room.id] if position not in void]


def out_of_each(rooms: Sequence[Room]) -> dict[int, int]:
    positions = _positions_set(rooms)
    return {
        room.id: len(positions[room.id])
        - sum(at in positions[room.id] for at in room.void_positions)
        for room in rooms
    }


def _positions_set(rooms: Sequence[Room]) -> dict[int, Sequence[int]]:
    """A lesson that the teacher ended early is marked on the words that it reached."""
    reached: dict[int, list[int]] = {
        room.id: [] for room in rooms if not mode_of(room).marks_unreached_words
    }
    if reached:
        columns = (GameRow.room_id, GameRow.word_index)
        dealt = select(*columns).where(GameRow.room_id.in_(reached)).distinct().order_by(*columns)
        for room_id, position in db.session.execute(dealt):
            reached[room_id or 0].append(position or 0)
    return {room.id: reached.get(room.id, range(room.word_count)) for room in rooms}


def _rounded(total: int, count: int) -> int:
    """Halves round up, as a teacher would round them."""
    return (2 * total + count) // (2 * count)

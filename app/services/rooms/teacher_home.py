"""What needs a teacher today: who needs help, what is open, and what is due."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import exists, func, or_, select

from app.clock import utc_now
from app.services.classes.teachers import classes_taught_by
from app.services.results import help_lately, reports, who_needs_help
from app.services.results.help_lately import PupilInNeed
from app.services.results.who_needs_help import Learner
from app.services.rooms.access import is_hosted_by
from app.services.rooms.manage_room import RoomSummary, hosted_rooms
from app.storage.database import db
from app.storage.models import AttemptRow, JoinRequest, Room, SchoolClass, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE

_THIS_WEEK = timedelta(days=7)
# Finding a class's needs reads a month of its work.
_CLASSES_AT_A_TIME = 4
_HAS_WORK = exists().where(AttemptRow.room_id == Room.id, AttemptRow.seat_id.is_not(None))


@dataclass(frozen=True)
class Agenda:
    open_now: list[RoomSummary]  # lessons that were used this week, the latest first
    due: list[RoomSummary]  # the soonest first
    starting_later: list[RoomSummary]  # the soonest first
    just_closed: list[RoomSummary]  # this week, the latest first
    not_begun: dict[int, list[Seat]]  # by the id of a room that is due
    waiting_to_come_in: dict[int, int]  # by room id


class ClassNeeds(NamedTuple):
    school_class: SchoolClass
    pupils: list[PupilInNeed]


class RoomNeeds(NamedTuple):
    room: Room
    learners: list[Learner]


@dataclass(frozen=True)
class Needs:
    classes: list[ClassNeeds]
    other_classes: list[SchoolClass]  # that have worked lately, but were not looked into
    room: RoomNeeds | None  # the latest with typed names, who cannot be followed between rooms


def is_teacher(player_id: int | None) -> bool:
    if player_id is None:
        return False
    has_class = exists().where(SchoolClass.id.in_(classes_taught_by(player_id)))
    return bool(db.session.scalar(select(or_(has_class, exists().where(is_hosted_by(player_id))))))


def agenda_of(player_id: int | None) -> Agenda:
    is_homework = (Room.phase != Phase.CLOSED) & Room.deadline_at.is_not(None)
    rooms = hosted_rooms(player_id, or_(is_homework, Room.active_at > utc_now() - _THIS_WEEK))
    rooms.sort(key=lambda it: it.room.active_at, reverse=True)
    unclosed = [it for it in rooms if it.room.phase != Phase.CLOSED]
    homework = sorted((it for it in unclosed if it.room.deadline_at), key=_next_date)
    due = [it for it in homework if not it.room.starts_later]
    return Agenda(
        open_now=[it for it in unclosed if not it.room.deadline_at],
        due=due,
        starting_later=[it for it in homework if it.room.starts_later],
        just_closed=[it for it in rooms if it.room.phase == Phase.CLOSED],
        not_begun=_not_begun([it.room.id for it in due]),
        waiting_to_come_in=_waiting_to_come_in([it.room.id for it in unclosed]),
    )


def needs_of(player_id: int | None, first_class: str = "") -> Needs:
    """In the classes that worked most lately, after any whose public id is given."""
    worked_lately = (Room.active_at > utc_now() - help_lately.LATELY) & _HAS_WORK
    taught = select(SchoolClass).where(SchoolClass.id.in_(classes_taught_by(player_id)))
    busy = taught.join(Room).where(worked_lately).group_by(SchoolClass.id)
    classes = list(db.session.scalars(busy.order_by(func.max(Room.active_at).desc())))
    classes.sort(key=lambda it: it.public_id != first_class)
    unregistered = select(Room).where(is_hosted_by(player_id), ~Room.has_register, worked_lately)
    room = db.session.scalar(unregistered.order_by(Room.active_at.desc()).limit(1))
    return Needs(
        [ClassNeeds(it, help_lately.pupils_in_need(it)) for it in classes[:_CLASSES_AT_A_TIME]],
        classes[_CLASSES_AT_A_TIME:],
        _needs_in(room) if room else None,
    )


def _needs_in(room: Room) -> RoomNeeds:
    found = who_needs_help.in_room(room, reports.everyone_in(room), reports.words_to_show(room))
    return RoomNeeds(room, found.in_need)


def _next_date(summary: RoomSummary) -> datetime:
    room = summary.room
    return (room.opens_at if room.starts_later else room.next_deadline_at) or utc_now()


def _not_begun(room_ids: list[int]) -> dict[int, list[Seat]]:
    unused = select(Seat).where(Seat.room_id.in_(room_ids), IS_IN_USE, ~Seat.has_joined)
    by_room: dict[int, list[Seat]] = {}
    for seat in db.session.scalars(unused.order_by(Seat.register_order)):
        by_room.setdefault(seat.room_id, []).append(seat)
    return by_room


def _waiting_to_come_in(room_ids: list[int]) -> dict[int, int]:
    asked = select(JoinRequest.room_id, func.count()).filter_by(is_refused=False)
    counts = asked.where(JoinRequest.room_id.in_(room_ids)).group_by(JoinRequest.room_id)
    return dict(db.session.execute(counts).all())

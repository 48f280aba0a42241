"""A copy of a pupil's data. It names no other pupil, and holds no card, link or session.

Each table that leads to a pupil or a seat is a part of it or is in `LEFT_OUT`; a test checks that.
"""

from typing import Any

from sqlalchemy import Select, func, or_, select

from app.services.classes.pupil_data.finding import Traces
from app.services.results import marks
from app.services.results.attempts import IS_ITS_WORD
from app.services.rooms import titles
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import (
    Activity,
    AttemptRow,
    CardSignIn,
    GameRow,
    Grade,
    JoinRequest,
    PlatformPupil,
    PracticeDay,
    Pupil,
    Room,
    RoomWord,
    SchoolClass,
    Seat,
)

LEFT_OUT = {
    "clips": "a voice saying the teacher's word",
    "tickets": "a launch from a learning platform, which lasts half an hour",
    "work_moves": "only pairs two of their seats",
}

_ROOM = Room.code.label("room")


def copy_of(traces: Traces) -> dict[str, list[dict[str, Any]]]:
    """Rows by the name of their table. Times are in UTC."""
    marked = _marks_of(traces)  # first, because it ends boards whose time is up
    return {"marks": marked} | {
        table: [dict(row) for row in db.session.execute(rows).mappings()]
        for table, rows in _parts_of(traces).items()
    }


def _parts_of(traces: Traces) -> dict[str, Select[*tuple[Any, ...]]]:
    of_pupil = {"pupil_id": traces.pupil_id}
    return {
        "pupils": _register_line(traces),
        "card_sign_ins": select(CardSignIn.is_by_name).filter_by(**of_pupil),
        "platform_pupils": select(PlatformPupil.subject.label("id")).filter_by(**of_pupil),
        "grades": _grades(traces),
        "seats": _seats(traces),
        "join_requests": _requests(traces),
        "practice_days": select(PracticeDay.day).filter_by(**of_pupil).order_by(PracticeDay.day),
        "attempts": _attempts(traces),
        "games": _games(traces),
    }


def _marks_of(traces: Traces) -> list[dict[str, Any]]:
    is_theirs = Seat.id.in_(traces.seat_ids)
    seated = select(Room).where(Room.id.in_(select(Seat.room_id).where(is_theirs)))
    rooms = {room.id: room for room in db.session.scalars(seated)}
    timers.bring_all_up_to_date(list(rooms.values()))
    return [
        {
            "room": rooms[mark.room_id].code,
            "title": titles.column_title(rooms[mark.room_id]),
            "attendance": mark.attendance.value,
            "solved": mark.solved,
            "out_of": mark.out_of,
            "percent": mark.percent,
        }
        for mark in sorted(marks.marks_in(list(rooms.values()), is_theirs))
    ]


def _register_line(traces: Traces) -> Select[*tuple[Any, ...]]:
    columns = select(
        *(Pupil.name, Pupil.school_id, SchoolClass.name.label("class"), Pupil.animal_number),
        *(Pupil.extra_lives, Pupil.extra_seconds, Pupil.left_at),
    )
    return columns.join_from(Pupil, SchoolClass).where(Pupil.id == traces.pupil_id)


def _grades(traces: Traces) -> Select[*tuple[Any, ...]]:
    """For a learning platform's gradebook."""
    columns = select(_ROOM, Grade.percent, Grade.due_at.is_(None).label("has_arrived"))
    return columns.join_from(Grade, Activity).join(Room).where(Grade.pupil_id == traces.pupil_id)


def _seats(traces: Traces) -> Select[*tuple[Any, ...]]:
    columns = select(
        *(_ROOM, Seat.name, Seat.former_name, Seat.has_joined, Seat.joined_at, Seat.seen_at),
        *(Seat.is_removed, Seat.extra_lives, Seat.extra_seconds, Seat.extra_days),
        *(Seat.retries_allowed, Seat.team, Seat.vote),
    )
    return columns.join_from(Seat, Room).where(Seat.id.in_(traces.seat_ids)).order_by(Seat.id)


def _requests(traces: Traces) -> Select[*tuple[Any, ...]]:
    columns = select(_ROOM, JoinRequest.name, JoinRequest.is_refused)
    return columns.join_from(JoinRequest, Room).where(JoinRequest.id.in_(traces.request_ids))


def _attempts(traces: Traces) -> Select[*tuple[Any, ...]]:
    """Those with no room are practice."""
    go = AttemptRow
    columns = select(
        *(_ROOM, func.coalesce(RoomWord.word, go.word).label("word"), go.kind, go.try_number),
        *(go.outcome, go.guesses, go.wrong_guesses, go.hints, go.typed, go.seconds),
        *(go.started_at, go.ended_at, go.is_counted, go.is_void, go.masters_word),
    )
    joined = columns.outerjoin_from(go, Room, Room.id == go.room_id).outerjoin(
        RoomWord, IS_ITS_WORD
    )
    is_theirs = or_(go.pupil_id == traces.pupil_id, go.seat_id.in_(traces.seat_ids))
    return joined.where(is_theirs).order_by(go.id)


def _games(traces: Traces) -> Select[*tuple[Any, ...]]:
    columns = select(
        *(_ROOM, GameRow.word, GameRow.status, GameRow.moves),
        *(GameRow.started_at, GameRow.moved_at),
    )
    joined = columns.outerjoin_from(GameRow, Room, Room.id == GameRow.room_id)
    return joined.where(traces.has_game).order_by(GameRow.id)

"""How a lesson is going, from counts alone: the host's pages ask every second."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from app.services.results import marks
from app.services.results.attempts import COUNTS_TOWARD_MARK, IS_GO, IS_PLAYED_OUT, IS_WON
from app.services.results.marks import Attendance
from app.services.rooms import boards, spelling
from app.services.rooms.modes import mode_of
from app.services.rooms.play import PRESENCE_STEP
from app.services.rooms.seats.lookup import seats_in_use
from app.services.rooms.seats.seating import has_retry_waiting
from app.services.rooms.timing import deadlines, timers
from app.services.rooms.timing.clock import room_time
from app.storage.database import db
from app.storage.models import AttemptRow, GameRow, Room, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE

AWAY_AFTER = 3 * PRESENCE_STEP
STUCK_AFTER = timedelta(seconds=45)

_ACTIVITY = (
    select(
        GameRow.seat_id,
        func.max(func.coalesce(GameRow.moved_at, GameRow.started_at)),
        func.min(GameRow.lives - GameRow.lives_spent).filter(boards.IS_PLAYING),
    )
    .filter_by(room_id=bindparam("room_id"))
    .group_by(GameRow.seat_id)
)
_SEATS = select(Seat.room_id, Seat.id).where(
    IS_IN_USE, Seat.room_id.in_(bindparam("room_ids", expanding=True))
)
_OF_EVERY_WORD = _SEATS.add_columns(
    marks.count_at_seat(COUNTS_TOWARD_MARK, IS_PLAYED_OUT),
    marks.count_at_seat(COUNTS_TOWARD_MARK, IS_WON),
)
# Even a word that is voided while the class is on it is seen through.
_AT_WORD = (AttemptRow.word_index == bindparam("position"), IS_GO)
_OF_ONE_WORD = _SEATS.where(Seat.has_joined).add_columns(
    marks.count_at_seat(*_AT_WORD, IS_PLAYED_OUT), marks.count_at_seat(*_AT_WORD, IS_WON)
)


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    SPELLING = "spelling"
    STUCK = "stuck"
    VOTED = "voted"
    DONE = "done"
    CUT_OFF = "cut-off"
    AWAY = "away"
    NOT_STARTED = "not-started"
    ABSENT = "absent"


class Count(NamedTuple):
    """Of the word that the class is on or, with none, of all the words that count."""

    played_out: int = 0
    solved: int = 0
    to_do: int = 0

    @property
    def is_finished(self) -> bool:
        return 0 < self.to_do <= self.played_out


@dataclass(frozen=True)
class Completion:
    by_seat: dict[int, Count]

    @property
    def pupils(self) -> int:
        return len(self.by_seat)

    @property
    def finished(self) -> int:
        return sum(count.is_finished for count in self.by_seat.values())

    @property
    def total(self) -> Count:
        return Count(*map(sum, zip(*self.by_seat.values(), strict=True)))


class SeatProgress(NamedTuple):
    seat: Seat
    state: State
    words: Count


def completion_of(room: Room) -> Completion:
    timers.bring_up_to_date(room)
    return completion_of_each([room])[room.id]


def completion_of_each(rooms: Sequence[Room]) -> dict[int, Completion]:
    """Who has finished, by room id. The projector and My rooms both show this."""
    rows: list[tuple[int, int, int, int]] = []
    to_do, whole = {}, []
    for room in rooms:
        position = mode_of(room).word_in_play(room)
        if position is None:
            whole.append(room)
        else:
            rows += db.session.execute(_OF_ONE_WORD, {"room_ids": [room.id], "position": position})
            to_do[room.id] = 1
    if whole:
        rows += db.session.execute(_OF_EVERY_WORD, {"room_ids": [room.id for room in whole]})
        to_do |= marks.out_of_each(whole)
    completions = {room.id: Completion({}) for room in rooms}
    for room_id, seat_id, played_out, solved in rows:
        completions[room_id].by_seat[seat_id] = Count(played_out, solved, to_do[room_id])
    return completions


def played_out_at(seat: Seat) -> int:
    counted = select(marks.count_at_seat(COUNTS_TOWARD_MARK, IS_PLAYED_OUT)).where(
        Seat.id == seat.id
    )
    return db.session.scalars(counted).one()


def progress_of_seats(room: Room) -> list[SeatProgress]:
    counts = completion_of(room).by_seat
    activity = {row[0]: row[1:] for row in db.session.execute(_ACTIVITY, {"room_id": room.id})}
    spelled = spelling.seats_that_spelled(room) if spelling.is_class_spelling(room) else set()
    progress = []
    for seat in seats_in_use(room):
        count = counts.get(seat.id, Count())
        # Between words every board is over, which says nothing about its pupil.
        is_done = seat.id in spelled or (count.is_finished and room.phase != Phase.REVEAL)
        state = State.DONE if is_done else _state(seat, *activity.get(seat.id, (None, None)))
        progress.append(SeatProgress(seat, state, count))
    return progress


def _state(seat: Seat, active_at: datetime | None, lives: int | None) -> State:
    room, now = seat.room, room_time(seat.room)
    if not seat.has_joined:
        attendance = marks.attendance_of(False, deadlines.has_ended_for(seat))
        return State.ABSENT if attendance is Attendance.ABSENT else State.NOT_STARTED
    if mode_of(room).may_be_homework and deadlines.has_ended_for(seat):
        return State.PLAYING if has_retry_waiting(seat) else State.CUT_OFF
    if room.phase == Phase.OPEN and mode_of(room).vote_of(seat):
        return State.VOTED
    if seat.player_id is None or now - (seat.seen_at or seat.joined_at) > AWAY_AFTER:
        return State.AWAY
    if room.phase != Phase.OPEN:
        return State.SPELLING if spelling.is_class_spelling(room) else State.READY
    is_idle = active_at is not None and now - active_at > STUCK_AFTER
    return State.STUCK if is_idle or (lives == 1 and room.lives > 1) else State.PLAYING

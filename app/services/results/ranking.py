"""A race's points. Speed only breaks ties, so it can never make up for a miss."""

from typing import NamedTuple

from sqlalchemy import Boolean, Integer, and_, bindparam, case, func, select

from app.services.results.attempts import IS_OF_MARKED_KIND, IS_WON
from app.storage.database import db
from app.storage.models import AttemptRow, Room, Seat
from app.storage.models.classes import label_for

POINTS_FOR_SOLVING = 100
POINTS_FOR_A_LIFE = 10
PODIUM_PLACES = 3
_MOST_LEADERS = 5

# Of the room's lives: a pupil's extra ones earn nothing.
_LIVES_LEFT = bindparam("lives", type_=Integer) - AttemptRow.wrong_guesses - AttemptRow.hints
_POINTS = POINTS_FOR_SOLVING + POINTS_FOR_A_LIFE * case((_LIVES_LEFT > 0, _LIVES_LEFT), else_=0)
_TOTAL_POINTS = func.coalesce(func.sum(_POINTS).filter(AttemptRow.id.is_not(None)), 0)
# From when the word opened, and not from when a latecomer got it.
_TOTAL_SECONDS = func.coalesce(func.sum(AttemptRow.late_seconds + AttemptRow.seconds), 0)
_IS_SCORED = and_(IS_WON, IS_OF_MARKED_KIND, ~AttemptRow.is_void, AttemptRow.retry_number == 0)
_RANKING = (
    select(Seat.id, Seat.name, Seat.namesake_number, Seat.animal_number, _TOTAL_POINTS)
    .select_from(Seat)
    .where(Seat.room_id == bindparam("room_id"), Seat.has_joined)
    .where(~Seat.is_removed, ~Seat.is_set_aside)
    .where(~Seat.has_left | bindparam("is_closed", type_=Boolean))
    .outerjoin(AttemptRow, and_(AttemptRow.seat_id == Seat.id, _IS_SCORED))
    .group_by(Seat.id)
    .order_by(_TOTAL_POINTS.desc(), _TOTAL_SECONDS, Seat.id)
)


class Rank(NamedTuple):
    place: int | None  # None for one who is not to be told it
    seat_id: int
    label: str
    animal_number: int
    points: int


def ranking(room: Room) -> list[Rank]:
    """A pupil who has left the class keeps their place only in races that are over."""
    lives = 0 if room.marks_spelling else room.lives
    values = {"room_id": room.id, "lives": lives, "is_closed": room.closed_at is not None}
    rows = db.session.connection().execute(_RANKING, values)
    return [
        Rank(place, seat_id, label_for(name, number), animal, points)
        for place, (seat_id, name, number, animal, points) in enumerate(rows, start=1)
    ]


def pack_size(pupils: int) -> int:
    """How many are never put in order, so that nobody is last: a third, and at least two."""
    return max(2, pupils // 3)


def placed(ranks: list[Rank]) -> list[Rank]:
    """Those who are told their place: the winner, and any others ahead of the pack."""
    ahead = max(1, len(ranks) - pack_size(len(ranks)))
    return [rank for rank in ranks[:ahead] if rank.points]


def leaders(ranks: list[Rank]) -> list[Rank]:
    """Those to project."""
    return placed(ranks)[:_MOST_LEADERS]

"""Which rows are a pupil's. Most name them or their seats; a teacher vouches for the rest."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, or_, select

from app.services.classes.teachers import classes_taught_by
from app.services.results.missed_words import PRACTICE_PREFIX
from app.services.rooms.access import is_hosted_by
from app.services.rooms.seats import names
from app.storage.database import db
from app.storage.models import GameRow, JoinRequest, Pupil, Room, SchoolClass, Seat, WorkMove
from app.storage.models.base import is_public_id


@dataclass(frozen=True)
class Traces:
    pupil_id: int
    seat_ids: list[int]
    request_ids: list[int]  # to join a room, which may hold only a typed name
    has_game: ColumnElement[bool]


def traces_of(player_id: int | None, pupil: Pupil, also_theirs: Collection[str]) -> Traces:
    """`also_theirs` are the public ids of those `seats_with_their_name` that really are."""
    is_ticked = Seat.public_id.in_([it for it in also_theirs if is_public_id(it)])
    vouched = [it.id for it in seats_with_their_name(player_id, pupil, is_ticked)]
    own = select(Seat.id).where(or_(Seat.pupil_id == pupil.id, Seat.id.in_(vouched)))
    # A seat that was set aside has the name that they played under as a visitor.
    set_aside = select(WorkMove.set_aside_seat_id).where(WorkMove.seat_id.in_(own))
    seats = db.session.scalars(select(Seat).where(Seat.id.in_(own.union(set_aside)))).all()
    seat_ids = [seat.id for seat in seats]
    missed_lists = [prefix + seat.public_id for seat in seats for prefix in ("", PRACTICE_PREFIX)]
    has_game = or_(
        GameRow.pupil_id == pupil.id,
        GameRow.seat_id.in_(seat_ids),
        GameRow.list_id.in_(missed_lists),
    )
    return Traces(pupil.id, seat_ids, _requests_of(pupil, seat_ids), has_game)


def seats_with_their_name(
    player_id: int | None, pupil: Pupil, *which: ColumnElement[bool]
) -> list[Seat]:
    """In this teacher's rooms, where someone typed the pupil's name, or their first name."""
    unclaimed = select(Seat.id, Seat.name, Seat.former_name).join(Room)
    unclaimed = unclaimed.where(
        is_hosted_by(player_id), Seat.pupil_id.is_(None), ~Seat.is_set_aside, *which
    )
    alike = [
        seat_id
        for seat_id, *typed in db.session.execute(unclaimed)
        if any(name and names.is_short_for(name, pupil.name) for name in typed)
    ]
    return list(db.session.scalars(select(Seat).where(Seat.id.in_(alike)).order_by(Seat.id)))


def on_other_registers(player_id: int | None, pupil: Pupil) -> list[tuple[Pupil, SchoolClass]]:
    """Pupils of this teacher's other classes who have the same name or school id."""
    elsewhere = select(Pupil, SchoolClass).join(SchoolClass).order_by(Pupil.id)
    elsewhere = elsewhere.where(
        Pupil.class_id.in_(classes_taught_by(player_id)), Pupil.class_id != pupil.class_id
    )
    return [
        (other, its_class)
        for other, its_class in db.session.execute(elsewhere)
        if names.is_same(other.name, pupil.name) or "" != other.school_id == pupil.school_id
    ]


def _requests_of(pupil: Pupil, seat_ids: list[int]) -> list[int]:
    is_nearby = or_(Room.class_id == pupil.class_id, JoinRequest.seat_id.in_(seat_ids))
    return [
        it.id
        for it in db.session.scalars(select(JoinRequest).join(Room).where(is_nearby))
        if it.seat_id in seat_ids or (it.seat_id is None and names.is_same(it.name, pupil.name))
    ]

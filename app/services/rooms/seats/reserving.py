"""Keeping a seat in a class's room for each pupil on its register."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import select, update

from app.services.rooms.seats import names
from app.services.rooms.seats.lookup import seats_where
from app.storage.database import db, transaction
from app.storage.models import Pupil, Room, SchoolClass, Seat


@contextmanager
def locked_register(class_id: int | None) -> Iterator[None]:
    """A transaction in which the class gains no pupil and no open room. Take it before a room's."""
    with transaction():
        if class_id:
            lock = update(SchoolClass).filter_by(id=class_id).values(name=SchoolClass.name)
            db.session.connection().execute(lock)
        yield


def match_register(room: Room) -> None:
    """Needs both locks. Seats newcomers, and drops the unused seats of those who have left."""
    if room.class_id is None or room.is_for_chosen_pupils:
        return
    seated = {seat.pupil_id: seat for seat in seats_where(room)}
    pupils = db.session.scalars(select(Pupil).filter_by(class_id=room.class_id)).all()
    reserve_seats(room, [it for it in pupils if it.id not in seated and not it.left_at])
    for pupil in pupils:
        if pupil.left_at and pupil.id in seated and not seated[pupil.id].has_joined:
            db.session.delete(seated[pupil.id])
    names.tell_namesakes_apart(seats_where(room))


def reserve_seats(room: Room, pupils: Sequence[Pupil]) -> None:
    db.session.add_all(
        Seat(
            room_id=room.id,
            pupil_id=pupil.id,
            register_order=pupil.id,
            name=pupil.name,
            namesake_number=pupil.namesake_number,
            animal_number=pupil.animal_number,
            extra_lives=pupil.extra_lives,
            extra_seconds=pupil.extra_seconds,
        )
        for pupil in pupils
    )

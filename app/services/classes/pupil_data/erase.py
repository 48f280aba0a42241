"""Erasing a pupil from their register and from every room, report and day of practice."""

from collections.abc import Collection

from sqlalchemy import delete, exists, or_, select, update

from app.services.classes import registers
from app.services.classes.pupil_data.finding import Traces, traces_of
from app.services.media import uploads
from app.services.rooms.access import locked_room
from app.services.rooms.seats import roster
from app.services.rooms.seats.lookup import seats_where
from app.services.rooms.seats.reserving import locked_register
from app.storage.database import db
from app.storage.models import GameRow, JoinRequest, Pupil, Room, SchoolClass, Seat
from app.storage.models.rooms import Purpose
from app.storage.totals import forget_totals
from app.storage.wiping import wipe_every_trace


def erase_pupil(player_id: int | None, pupil: Pupil, also_theirs: Collection[str]) -> None:
    """Whatever names the pupil or their seats goes with them, by its foreign key."""
    with locked_register(pupil.class_id):
        owner_id = db.session.get_one(SchoolClass, pupil.class_id).owner_id
        traces = traces_of(player_id, pupil, also_theirs)
        seated = select(Seat.room_id).where(Seat.id.in_(traces.seat_ids))
        rooms = db.session.scalars(select(Room).where(Room.id.in_(seated)).order_by(Room.id)).all()
        _unname_revision(pupil, owner_id)
        for room in rooms:
            _erase_seats(room, traces)
        db.session.execute(delete(JoinRequest).where(JoinRequest.id.in_(traces.request_ids)))
        _erase_games(traces)
        registers.delete_pupil(pupil)
        # A room that was made for them alone lists the words that they missed.
        is_emptied = Room.is_for_chosen_pupils & ~exists().where(Seat.room_id == Room.id)
        db.session.execute(delete(Room).where(Room.id.in_([it.id for it in rooms]), is_emptied))
        uploads.delete_unused(owner_id)
    wipe_every_trace()


def _unname_revision(pupil: Pupil, owner_id: int) -> None:
    """A pupil's own revision is titled with their name, and so is any room that is made from it."""
    revision = (Room.owner_id == owner_id, Room.purpose == Purpose.REVISION.value)
    is_anothers = Seat.register_order.is_not(None) & Seat.pupil_id.is_distinct_from(pupil.id)
    is_theirs_alone = (
        Room.is_for_chosen_pupils
        & exists().where(Seat.room_id == Room.id, Seat.pupil_id == pupil.id)
        & ~exists().where(Seat.room_id == Room.id, is_anothers)
    )
    is_copy = Room.class_id.is_(None) & (Room.title == pupil.label)
    db.session.execute(
        update(Room).where(*revision, or_(is_theirs_alone, is_copy)).values(title="")
    )


def _erase_seats(room: Room, traces: Traces) -> None:
    with locked_room(room):
        for seat in seats_where(room, Seat.id.in_(traces.seat_ids)):
            seat.is_removed = True
            roster.suspend_seat(seat)
        if room.open_only_for:
            room.open_only_for = [it for it in room.open_only_for if it not in traces.seat_ids]
        db.session.execute(
            delete(Seat).filter_by(room_id=room.id).where(Seat.id.in_(traces.seat_ids))
        )


def _erase_games(traces: Traces) -> None:
    """A browser's practice of their missed words is among them, and is in its cached totals."""
    removal = delete(GameRow).where(traces.has_game).returning(GameRow.player_id)
    for player_id in set(filter(None, db.session.scalars(removal))):
        forget_totals(player_id)

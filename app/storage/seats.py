"""Small changes to a seat, which every pupil makes every few seconds."""

from sqlalchemy import bindparam, update
from sqlalchemy.orm.attributes import set_committed_value
from sqlalchemy.orm.exc import StaleDataError

from app.storage.database import db
from app.storage.models import Seat

_CHANGE = update(Seat).filter_by(id=bindparam("seat_id"))


def change_seat(seat: Seat, **columns: object) -> None:
    """The same as setting its attributes and flushing, at a third of the cost."""
    if db.session.connection().execute(_CHANGE, {"seat_id": seat.id, **columns}).rowcount == 0:
        raise StaleDataError
    for name, value in columns.items():
        set_committed_value(seat, name, value)

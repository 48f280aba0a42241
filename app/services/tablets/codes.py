"""The code that pins a tablet. It is short-lived, because it stays in the tablet's history."""

from datetime import timedelta

from sqlalchemy import delete, select

from app.clock import utc_now
from app.sentences import sentence
from app.services.errors import Refused
from app.services.rooms.seats.reserving import locked_register
from app.storage.database import db, transaction
from app.storage.models import PinningCode, SchoolClass
from app.words.codes import new_code, read_code

LIFE = timedelta(minutes=15)
_LENGTH = 10  # 43 bits, so it cannot be guessed in that time


def renew(school_class: SchoolClass) -> None:
    """Any earlier code stops working."""
    code = PinningCode(class_id=school_class.id, code=new_code(_LENGTH), ends_at=utc_now() + LIFE)
    with locked_register(school_class.id):
        db.session.merge(code)


def cancel(class_id: int) -> None:
    with transaction():
        db.session.execute(delete(PinningCode).filter_by(class_id=class_id))


def code_of(school_class: SchoolClass) -> PinningCode | None:
    code = db.session.get(PinningCode, school_class.id)
    return code if code and code.ends_at > utc_now() else None


def class_with_code(typed: str) -> SchoolClass:
    is_meant = (PinningCode.code == read_code(typed)) & (PinningCode.ends_at > utc_now())
    school_class = db.session.scalar(select(SchoolClass).join(PinningCode).where(is_meant))
    if school_class is None:
        reason = sentence(
            "That code is wrong, or has run out. Get a new one from the class’s page, "
            "under Shared tablets."
        )
        raise Refused("code", reason)
    return school_class

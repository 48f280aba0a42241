"""A teacher's classes: those that she owns, and those that are shared with her."""

from collections.abc import Sequence

from sqlalchemy import and_, delete, func, select

from app.sentences import Sentence, sentence
from app.services.classes import registers
from app.services.classes.teachers import classes_taught_by
from app.services.errors import NotFound, Refused
from app.services.public_text import accept_title
from app.services.rooms import titles
from app.services.rooms.seats.reserving import locked_register
from app.services.rooms.timing import timers
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Pupil, SchoolClass
from app.storage.models.base import is_public_id
from app.storage.wiping import wipe_deleted_rows
from app.words.reading.register import Listed


def name_of(school_class: SchoolClass) -> Sentence | str:
    return school_class.name or sentence("My class")


def own_classes(player_id: int | None) -> list[tuple[SchoolClass, int]]:
    """Each with its number of pupils."""
    on_register = and_(Pupil.class_id == SchoolClass.id, Pupil.left_at.is_(None))
    sizes = select(SchoolClass, func.count(Pupil.id)).outerjoin(Pupil, on_register)
    taught = sizes.where(SchoolClass.id.in_(classes_taught_by(player_id))).group_by(SchoolClass.id)
    return [(it, size) for it, size in db.session.execute(taught.order_by(SchoolClass.name))]


def own_class(player_id: int | None, public_id: str) -> SchoolClass:
    taught = select(SchoolClass).where(SchoolClass.id.in_(classes_taught_by(player_id)))
    named = taught.filter_by(public_id=public_id)
    school_class = db.session.scalar(named) if is_public_id(public_id) else None
    if school_class is None:
        raise NotFound
    return school_class


def class_owned_by(player_id: int | None, public_id: str) -> SchoolClass:
    """For the two things that a co-teacher may not do: share it, and delete it."""
    school_class = own_class(player_id, public_id)
    if school_class.owner_id != player_id:
        raise NotFound
    return school_class


def create_class(owner_id: int, name: str, pupils: Sequence[Listed]) -> SchoolClass:
    with transaction():
        school_class = create_empty_class(owner_id, name)
        registers.add_pupils(school_class, pupils)
    return school_class


def create_empty_class(owner_id: int, name: str) -> SchoolClass:
    quotas.allow_class(owner_id)
    school_class = SchoolClass(owner_id=owner_id, name=accept_title(name))
    with transaction():
        db.session.add(school_class)
        db.session.flush()
    return school_class


def rename_class(school_class: SchoolClass, name: str) -> None:
    with transaction():
        school_class.name = accept_title(name) or school_class.name


def page_language_of(class_id: int | None) -> str:
    """Empty if its pupils' devices decide, or there is no class."""
    chosen = select(SchoolClass.page_language).filter_by(id=class_id)
    return (db.session.scalar(chosen) or "") if class_id else ""


def set_page_language(school_class: SchoolClass, code: str) -> None:
    with transaction():
        school_class.page_language = code


def delete_class(school_class: SchoolClass) -> None:
    for room in registers.open_rooms(school_class.id):
        timers.bring_up_to_date(room)
    with locked_register(school_class.id):
        for room in registers.open_rooms(school_class.id):
            reason = sentence(
                "Close or delete the room “%(title)s” first: it needs these cards.",
                title=titles.private_title(room),
            )
            raise Refused("class", reason)
        db.session.execute(delete(SchoolClass).filter_by(id=school_class.id))
    wipe_deleted_rows()

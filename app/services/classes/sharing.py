"""Sharing a class with a colleague, by a link that works once.

A class's rooms all belong to its owner, whoever made them, so no mark leaves with a colleague.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, select, update

from app.sentences import plural, sentence
from app.services.classes.practice.class_lists import stop_lists_of
from app.services.classes.teachers import classes_taught_by
from app.services.errors import Forbidden, NotFound
from app.services.media import uploads
from app.services.rooms import words
from app.services.rooms.seats.reserving import locked_register
from app.services.school import quotas
from app.services.tablets import codes
from app.storage.database import db, transaction
from app.storage.models import Account, CoTeacher, GameRow, Pupil, Room, RoomHost, SchoolClass
from app.storage.models.base import new_public_id

MOST_CO_TEACHERS = 10

_NEEDS_ACCOUNT = sentence("To share a class, both teachers need an account. Sign in first.")


def co_teachers_of(school_class: SchoolClass) -> list[tuple[CoTeacher, str]]:
    """Each with their account's name, in the order that they came."""
    named = select(CoTeacher, Account.name).join(Account).where(_of(school_class))
    return [(it, name) for it, name in db.session.execute(named.order_by(CoTeacher.id))]


def owners_name(school_class: SchoolClass) -> str | None:
    return db.session.scalar(select(Account.name).filter_by(player_id=school_class.owner_id))


def set_link(school_class: SchoolClass, is_shared: bool) -> None:
    """For the owner. A link that was cancelled or used stays dead."""
    if owners_name(school_class) is None:
        raise Forbidden(_NEEDS_ACCOUNT)
    if is_shared and len(co_teachers_of(school_class)) >= MOST_CO_TEACHERS:
        raise Forbidden(
            plural(
                "A class can be shared with at most %(num)s colleague.",
                "A class can be shared with at most %(num)s colleagues.",
                MOST_CO_TEACHERS,
            )
        )
    with transaction():
        school_class.share_key = (school_class.share_key or new_public_id()) if is_shared else None


def class_with_link(share_key: str) -> SchoolClass:
    school_class = db.session.scalar(select(SchoolClass).filter_by(share_key=share_key))
    if school_class is None:
        raise NotFound
    return school_class


def accept_link(account: Account | None, share_key: str) -> SchoolClass:
    """One who teaches the class already does not use the link up."""
    school_class = class_with_link(share_key)
    if account is None:
        raise Forbidden(_NEEDS_ACCOUNT)
    quotas.allow_teaching(account.player_id)
    with locked_register(school_class.id):
        class_with_link(share_key)  # somebody else may just have used it
        if add_co_teacher(school_class.id, account.player_id):
            school_class.share_key = None
    return school_class


def add_co_teacher(class_id: int, player_id: int) -> bool:
    """False if she teaches the class already."""
    with locked_register(class_id):
        if is_new := class_id not in db.session.scalars(classes_taught_by(player_id)).all():
            db.session.add(CoTeacher(class_id=class_id, player_id=player_id))
    return is_new


def remove_co_teacher(player_id: int | None, school_class: SchoolClass, public_id: str) -> None:
    """The owner may remove anyone, and a colleague only herself."""
    named = select(CoTeacher).filter_by(public_id=public_id).where(_of(school_class))
    co_teacher = db.session.scalar(named)
    if co_teacher is None or player_id not in (school_class.owner_id, co_teacher.player_id):
        raise NotFound
    _stop_teaching(co_teacher)


def leave_shared_classes(player_id: int) -> None:
    """Before an account is deleted. Each class of her own goes to its first colleague."""
    for co_teacher in db.session.scalars(select(CoTeacher).filter_by(player_id=player_id)).all():
        _stop_teaching(co_teacher)
    for school_class in db.session.scalars(select(SchoolClass).filter_by(owner_id=player_id)).all():
        if co_teachers := co_teachers_of(school_class):
            hand_over(school_class, co_teachers[0][0].player_id)


def hand_over(school_class: SchoolClass, new_owner_id: int) -> None:
    """The class and its rooms become another's, and its old owner no longer teaches it."""
    old_owner_id = school_class.owner_id
    with locked_register(school_class.id):
        db.session.execute(
            delete(CoTeacher).filter_by(player_id=new_owner_id).where(_of(school_class))
        )
        school_class.owner_id, school_class.share_key = new_owner_id, None
        hand_over_rooms(_rooms_of(school_class), new_owner_id)
        codes.cancel(school_class.id)
        # Or deleting the old owner would blank the boards of today's practice.
        pupils = select(Pupil.id).filter_by(class_id=school_class.id)
        practice = update(GameRow).where(GameRow.pupil_id.in_(pupils))
        db.session.execute(practice.values(author_id=new_owner_id))
        uploads.delete_unused(old_owner_id)


def hand_over_rooms(rooms: Sequence[Room], new_owner_id: int) -> None:
    """Call it in a transaction."""
    for room in rooms:
        uploads.keep_copies(new_owner_id, words.every_entry(room).values(), within_quota=False)
        room.owner_id = new_owner_id
    _end_private_links(rooms)


def _stop_teaching(co_teacher: CoTeacher) -> None:
    school_class = db.session.get_one(SchoolClass, co_teacher.class_id)
    with locked_register(school_class.id):
        _end_private_links(_rooms_of(school_class))
        codes.cancel(school_class.id)  # or she could pin her own browser to the class
        stop_lists_of(co_teacher.player_id, school_class)
        db.session.delete(co_teacher)


def _rooms_of(school_class: SchoolClass) -> Sequence[Room]:
    return db.session.scalars(select(Room).filter_by(class_id=school_class.id)).all()


def _end_private_links(rooms: Sequence[Room]) -> None:
    """Whoever stops teaching these rooms may have kept their private links, or used them."""
    for room in rooms:
        room.host_key = new_public_id()
    db.session.execute(delete(RoomHost).where(RoomHost.room_id.in_([it.id for it in rooms])))


def _of(school_class: SchoolClass) -> ColumnElement[bool]:
    return CoTeacher.class_id == school_class.id

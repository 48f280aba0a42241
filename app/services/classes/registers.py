"""A teacher's classes. Only its owner may read or change one."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import delete, func, select, update

from app.engine.text import name_key, tidy
from app.services.errors import NotFound, Refused
from app.services.public_text import accept_title
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Member, Pupil, Room, SchoolClass
from app.storage.models.base import is_public_id
from app.storage.models.rooms import Phase
from app.words.codes import PERSONAL_CODE_LENGTH, new_code
from app.words.reading.register import MAX_PUPIL_NAME_LENGTH

MAX_CLASS_SIZE = 200


def own_classes(player_id: int | None) -> list[tuple[SchoolClass, int]]:
    """Each with its number of pupils."""
    sizes = select(SchoolClass, func.count(Member.id)).outerjoin(Member).group_by(SchoolClass.id)
    rows = db.session.execute(
        sizes.where(SchoolClass.owner_id == player_id).order_by(SchoolClass.name)
    )
    return [(school_class, size) for school_class, size in rows]


def own_class(player_id: int | None, public_id: str) -> SchoolClass:
    named = select(SchoolClass).filter_by(owner_id=player_id, public_id=public_id)
    school_class = db.session.scalar(named) if is_public_id(public_id) else None
    if school_class is None:
        raise NotFound
    return school_class


def members_of(class_id: int) -> list[Member]:
    return list(db.session.scalars(select(Member).filter_by(class_id=class_id).order_by(Member.id)))


def member_of(school_class: SchoolClass, public_id: str) -> Member:
    named = select(Member).filter_by(class_id=school_class.id, public_id=public_id)
    member = db.session.scalar(named)
    if member is None:
        raise NotFound
    return member


def create_class(owner_id: int, name: str, pupils: Sequence[str]) -> SchoolClass:
    quotas.allow_class(owner_id)
    school_class = SchoolClass(owner_id=owner_id, name=accept_title(name) or "My class")
    with transaction():
        db.session.add(school_class)
        db.session.flush()
        _enrol(school_class, pupils)
    return school_class


def not_yet_on(school_class: SchoolClass, names: Sequence[str]) -> list[str]:
    """What an updated register adds. A second Sam in it is new if there is one Sam so far."""
    there = Counter(name_key(member.name) for member in members_of(school_class.id))
    new = []
    for name in names:
        there[name_key(name)] -= 1
        if there[name_key(name)] < 0:
            new.append(name)
    return new


def add_members(school_class: SchoolClass, pupils: Sequence[str]) -> None:
    """Newcomers get a place in the class's rooms that have not closed."""
    with transaction():
        members = _enrol(school_class, pupils)
        of_class = select(Room).filter_by(class_id=school_class.id, is_for_one_pupil=False)
        for room in db.session.scalars(of_class.where(Room.phase != Phase.CLOSED)).all():
            reserve_places(room, members)


def reserve_places(room: Room, members: Sequence[Member]) -> None:
    """Part of the caller's transaction. The room keeps its own copy of the register."""
    db.session.add_all(
        Pupil(
            room_id=room.id,
            member_id=member.id,
            name=member.name,
            is_on_register=True,
            has_joined=False,
            extra_lives=member.extra_lives,
            extra_seconds=member.extra_seconds,
        )
        for member in members
    )


def rename_class(school_class: SchoolClass, name: str) -> None:
    with transaction():
        school_class.name = accept_title(name) or school_class.name


def change_member(member: Member, name: str, extra_lives: int, extra_seconds: int) -> None:
    name = tidy(name)
    if not 0 < len(name) <= MAX_PUPIL_NAME_LENGTH:
        raise Refused("name", f"A name needs 1 to {MAX_PUPIL_NAME_LENGTH} characters.")
    with transaction():
        member.name, member.extra_lives, member.extra_seconds = name, extra_lives, extra_seconds


def reissue_code(member: Member) -> None:
    """The old card stops working, and any browser that used it loses the pupil's places."""
    with transaction():
        member.code = _unused_code()
        db.session.execute(update(Pupil).filter_by(member_id=member.id).values(player_id=None))


def remove_member(member: Member) -> None:
    """Old reports keep the pupil's name and games, until those rooms are deleted."""
    with transaction():
        db.session.execute(update(Pupil).filter_by(member_id=member.id).values(player_id=None))
        still_open = select(Room.id).where(Room.phase != Phase.CLOSED)
        unused = delete(Pupil).filter_by(member_id=member.id, has_joined=False)
        db.session.execute(unused.where(Pupil.room_id.in_(still_open)))
        db.session.delete(member)


def delete_class(school_class: SchoolClass) -> None:
    in_use = (
        select(Room.title).filter_by(class_id=school_class.id).where(Room.phase != Phase.CLOSED)
    )
    if title := db.session.scalar(in_use.limit(1)):
        raise Refused("class", f"Close or delete the room “{title}” first: it needs these cards.")
    with transaction():
        db.session.execute(delete(SchoolClass).filter_by(id=school_class.id))


def _enrol(school_class: SchoolClass, pupils: Sequence[str]) -> list[Member]:
    if not pupils:
        raise Refused("words", "There are no new names here.")
    if len(members_of(school_class.id)) + len(pupils) > MAX_CLASS_SIZE:
        raise Refused("words", f"A class can have at most {MAX_CLASS_SIZE} pupils.")
    members = []
    for name in pupils:
        members.append(Member(class_id=school_class.id, name=name, code=_unused_code()))
        db.session.add(members[-1])
    db.session.flush()
    return members


def _unused_code() -> str:
    while True:
        code = new_code(PERSONAL_CODE_LENGTH)
        if db.session.scalar(select(Member.id).filter_by(code=code)) is None:
            return code

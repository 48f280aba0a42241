"""Who teaches a class: its owner, and the colleagues whom she has shared it with.

This is the one rule for who may use a class, its register, its rooms and their reports.
"""

from sqlalchemy import BindParameter, CompoundSelect, select

from app.storage.database import db
from app.storage.models import CoTeacher, Player, Room, SchoolClass


def classes_taught_by(player_id: int | BindParameter[int] | None) -> CompoundSelect[int]:
    """A subquery of their ids."""
    owned = select(SchoolClass.id).filter_by(owner_id=player_id)
    return owned.union_all(select(CoTeacher.class_id).filter_by(player_id=player_id))


def taught_class_of(room: Room, player_id: int) -> SchoolClass | None:
    """The room's class, if this player teaches it. A room's private link is not enough."""
    is_taught = SchoolClass.id.in_(classes_taught_by(player_id))
    return db.session.scalar(select(SchoolClass).filter_by(id=room.class_id).where(is_taught))


def owner_and_co_teachers(owner_id: int) -> CompoundSelect[int]:
    """A subquery of the ids of this teacher and of all who share any of her classes."""
    of_hers = select(SchoolClass.id).filter_by(owner_id=owner_id)
    co_teachers = select(CoTeacher.player_id).where(CoTeacher.class_id.in_(of_hers))
    return co_teachers.union_all(select(Player.id).filter_by(id=owner_id))

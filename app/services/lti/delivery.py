"""How the sending of a class's grades is going, for its teacher."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import exists, or_, select

from app.sentences import Sentence
from app.services.lti.failures import reason_for
from app.storage.database import db
from app.storage.models import Activity, Course, Grade, Pupil, Room


@dataclass(frozen=True)
class Delivery:
    """Of one link's grades."""

    room: Room
    has_gradebook: bool
    sent: int
    waiting: int
    failed: list[tuple[Sentence, list[Pupil]]]


def deliveries_of(course: Course) -> list[Delivery]:
    """Newest first."""
    grades = defaultdict(list)
    for grade in db.session.scalars(select(Grade).join(Activity).filter_by(course_id=course.id)):
        grades[grade.activity_id].append(grade)
    homework = select(Activity, Room).filter_by(course_id=course.id).join(Room)
    found = db.session.execute(homework.order_by(Activity.id.desc()))
    return [_delivery(activity, room, grades[activity.id]) for activity, room in found]


def course_state(class_id: int | None) -> tuple[Course, bool] | None:
    """The class's course, if it has one, and whether anything has gone wrong there."""
    has_failed = exists().where(
        Activity.course_id == Course.id,
        Grade.activity_id == Activity.id,
        Grade.failure.is_not(None),
    )
    state = select(Course, or_(has_failed, Course.roster_failure.is_not(None)))
    row = db.session.execute(state.filter_by(class_id=class_id)).first() if class_id else None
    return (row[0], row[1]) if row else None


def _delivery(activity: Activity, room: Room, grades: list[Grade]) -> Delivery:
    failed = defaultdict(list)
    for grade in sorted(grades, key=lambda it: it.pupil_id):
        if grade.failure:
            failed[grade.failure].append(grade.member.pupil)
    return Delivery(
        room,
        has_gradebook=bool(activity.column_url or activity.columns_url),
        sent=sum(grade.due_at is None for grade in grades),
        waiting=sum(bool(grade.due_at and not grade.failure) for grade in grades),
        failed=[(reason_for(code), pupils) for code, pupils in failed.items()],
    )

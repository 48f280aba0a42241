"""Sending marks to the platforms' gradebooks.

Every change to a room moves its `active_at`, in the same transaction. So nothing that changes a
mark has to remember to queue it: the outbox compares a changed room's marks with those it holds.
"""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, exists, or_, select, update

from app.clock import utc_now
from app.services.lti.failures import NO_ANSWER, PlatformFailure
from app.services.results import marks, progress
from app.services.rooms.answer_visibility import holds_marks_back
from app.services.rooms.timing import timers
from app.services.rooms.titles import public_title
from app.storage.database import db, transaction
from app.storage.models import Activity, Grade, PlatformPupil, Pupil, Room

_CLAIM_LIFE = timedelta(minutes=5)  # far longer than one grade's requests can take
_FIRST_WAIT, _LONGEST_WAIT = timedelta(seconds=10), timedelta(hours=1)
# Moodle refuses a grade unless it is from a later second than the last.
_BETWEEN_GRADES = timedelta(seconds=2)

HAS_GRADEBOOK = or_(Activity.column_url.is_not(None), Activity.columns_url.is_not(None))


def activities_with_work() -> list[int]:
    now = utc_now()
    has_work = or_(
        Activity.queued_as_of.is_distinct_from(Room.active_at),
        Room.next_deadline_at <= now,
        exists().where(Grade.activity_id == Activity.id, Grade.due_at <= now),
    )
    waiting = select(Activity.id).join(Room).where(HAS_GRADEBOOK, has_work, _is_unclaimed())
    return list(db.session.scalars(waiting))


def send_grades_of(activity_id: int) -> None:
    """Does nothing if another process is doing it."""
    if not (claim := _claim(activity_id, _is_unclaimed())):
        return
    try:
        activity = db.session.get_one(Activity, activity_id, populate_existing=True)
        _queue_changed_marks(activity)
        due = select(Grade).filter_by(activity_id=activity_id).where(Grade.due_at <= utc_now())
        failure = None
        for grade in db.session.scalars(due.order_by(Grade.tries, Grade.pupil_id)).all():
            if not (claim := _claim(activity_id, Activity.claimed_until == claim)):
                return
            failure = _try_to_send(activity, grade, is_down=failure == NO_ANSWER)
    finally:
        db.session.rollback()
        with transaction():
            ours = update(Activity).filter_by(id=activity_id, claimed_until=claim)
            db.session.execute(ours.values(claimed_until=None))


def hurry(course_id: int) -> None:
    """Tries the course's failed grades again, without waiting for their turn."""
    of_course = Grade.activity_id.in_(select(Activity.id).filter_by(course_id=course_id))
    failed = update(Grade).where(of_course, Grade.failure.is_not(None))
    with transaction():
        db.session.execute(failed.values(due_at=utc_now() + _BETWEEN_GRADES, tries=0, failure=None))


def _is_unclaimed() -> ColumnElement[bool]:
    return or_(Activity.claimed_until.is_(None), Activity.claimed_until <= utc_now())


def _claim(activity_id: int, only_if: ColumnElement[bool]) -> datetime | None:
    claim = update(Activity).filter_by(id=activity_id).where(only_if)
    claim = claim.values(claimed_until=utc_now() + _CLAIM_LIFE)
    with transaction():
        return db.session.scalar(claim.returning(Activity.claimed_until))


def _queue_changed_marks(activity: Activity) -> None:
    """A pupil's first grade waits until they finish. From then on it follows the report."""
    if (room := activity.room) is None:
        return
    timers.bring_up_to_date(room)
    as_of = room.active_at  # read first, so a change in the meantime is seen in the next round
    is_secret = holds_marks_back(room)
    counts = progress.completion_of(room).by_seat
    by_pupil = {mark.pupil_id: mark for mark in marks.marks_in([room])}
    queued = db.session.scalars(select(Grade).filter_by(activity_id=activity.id))
    grades = {grade.pupil_id: grade for grade in queued}
    members = select(Pupil.id).join(PlatformPupil).filter_by(course_id=activity.course_id)
    in_course = db.session.scalars(members.where(Pupil.left_at.is_(None))).all()
    with transaction():
        for pupil_id in in_course:
            mark, grade = by_pupil.get(pupil_id), grades.pop(pupil_id, None)
            percent = mark.percent if mark else None
            if grade and grade.percent != percent:
                _queue(grade, percent)
            elif not grade and mark and percent is not None and not is_secret:
                count = counts.get(mark.seat_id or 0)
                if mark.has_ended or (count and count.is_finished):
                    _queue(Grade(activity_id=activity.id, pupil_id=pupil_id), percent)
        for grade in grades.values():  # a platform refuses grades for those who have left
            db.session.delete(grade)
        activity.queued_as_of = as_of


def _queue(grade: Grade, percent: int | None) -> None:
    grade.percent, grade.tries = percent, 0
    grade.due_at = grade.tried_at + _BETWEEN_GRADES if grade.tried_at else utc_now()
    db.session.add(grade)


def _try_to_send(activity: Activity, grade: Grade, *, is_down: bool) -> int | None:
    """Returns the failure. A platform that `is_down` is not waited for again, pupil by pupil."""
    now = utc_now()
    with transaction():  # first, so that a crash in mid-request leaves it to be tried again
        grade.due_at = now + min(_FIRST_WAIT * 2 ** min(grade.tries, 20), _LONGEST_WAIT)
        grade.tried_at, grade.tries = now, grade.tries + 1
    failure = NO_ANSWER if is_down else _send(activity, grade, now)
    with transaction():
        grade.failure = failure
        if failure is None:
            grade.due_at = None
    return failure


def _send(activity: Activity, grade: Grade, now: datetime) -> int | None:
    from app.services.lti.wire import advantage

    try:
        if activity.column_url is None and activity.room:
            column_url = advantage.column_for(activity, str(public_title(activity.room)))
            with transaction():
                activity.column_url = column_url
        advantage.send_grade(activity, grade, now)
    except PlatformFailure as failure:
        return failure.code
    return None

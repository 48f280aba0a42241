"""What each link in a course opens."""

from sqlalchemy import delete, select

from app.services.classes import registers
from app.services.lti.claims import PRACTICE, Launch, Placement
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.reserving import locked_register
from app.storage.database import db
from app.storage.models import Activity, Course, Grade, Room


def find_activity(course: Course, placement: Placement) -> Activity | None:
    linked = select(Activity).filter_by(course_id=course.id, resource_link=placement.resource_link)
    return db.session.scalar(linked.execution_options(populate_existing=True))


def rooms_to_offer(course: Course) -> list[Room]:
    """Newest first."""
    rooms = reversed(registers.open_rooms(course.class_id))
    return [room for room in rooms if mode_of(room).may_be_homework]


def homework_with(course: Course, code: str) -> Room | None:
    room = db.session.scalar(select(Room).filter_by(class_id=course.class_id, code=code))
    return room if room and mode_of(room).may_be_homework else None


def note_launch(course: Course, launch: Launch) -> None:
    """A link that was picked says what it opens, unless it was copied from another course."""
    if not launch.placement.resource_link:
        return
    known, room = find_activity(course, launch.placement), homework_with(course, launch.opens)
    if room or launch.opens == PRACTICE:
        point(course, launch.placement, room)
    elif known:
        point(course, launch.placement, known.room)


def point(course: Course, placement: Placement, room: Room | None) -> None:
    """Makes the link open this room or, with none, the class's practice."""
    room_id = room.id if room else None
    known = find_activity(course, placement)
    if known and known.room_id == room_id and not _has_new_column(known, placement):
        return
    with locked_register(course.class_id):
        activity = find_activity(course, placement) or Activity(
            course_id=course.id, resource_link=placement.resource_link
        )
        activity.room_id, activity.queued_as_of = room_id, None
        activity.column_url = placement.column_url or activity.column_url
        activity.columns_url = placement.columns_url or activity.columns_url
        db.session.add(activity)
        db.session.flush()
        # What was sent was of another room, or went to another column.
        db.session.execute(delete(Grade).filter_by(activity_id=activity.id))


def _has_new_column(activity: Activity, placement: Placement) -> bool:
    if placement.column_url or activity.column_url:
        return placement.column_url not in {None, activity.column_url}
    return placement.columns_url not in {None, activity.columns_url}

"""A platform's course is a class here. The first teacher to launch owns it, and others share it."""

from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from app.services.classes.own_classes import create_empty_class
from app.services.classes.sharing import add_co_teacher
from app.services.errors import NotFound
from app.services.lti.claims import Launch
from app.storage.database import db, transaction
from app.storage.models import Course, Platform, SchoolClass


def find_course(platform: Platform, launch: Launch) -> Course | None:
    named = select(Course).filter_by(platform_id=platform.id, context=launch.context)
    return db.session.scalar(named.filter_by(deployment=launch.deployment))


def course_of(school_class: SchoolClass) -> Course:
    course = db.session.scalar(select(Course).filter_by(class_id=school_class.id))
    if course is None:
        raise NotFound
    return course


def open_for(teacher_id: int, platform: Platform, launch: Launch) -> Course:
    if find_course(platform, launch) is None:
        with suppress(IntegrityError), transaction():  # a colleague may be doing the same
            class_id = create_empty_class(teacher_id, launch.course_title).id
            course = Course(platform_id=platform.id, class_id=class_id)
            course.deployment, course.context = launch.deployment, launch.context
            db.session.add(course)
    found = find_course(platform, launch)
    if found is None:
        raise NotFound
    with transaction():
        found.members_url = launch.members_url or found.members_url
        add_co_teacher(found.class_id, teacher_id)
    return found

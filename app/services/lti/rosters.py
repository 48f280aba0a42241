"""Keeping a class's register the same as its course's. A pupil is known by id, never by name."""

from collections.abc import Sequence

from sqlalchemy import select

from app.services.accounts.sessions import fingerprint
from app.services.classes import registers
from app.services.errors import Refused
from app.services.lti.claims import Person
from app.services.lti.failures import TOO_MANY_PUPILS, PlatformFailure
from app.services.rooms.seats.accommodations import Extras
from app.services.rooms.seats.reserving import locked_register
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Course, PlatformPupil
from app.words.reading.register import Listed


def admit(course: Course, person: Person) -> int:
    """The pupil's id. A learner who launches is in the course, whatever the last roster said."""
    named = select(PlatformPupil).filter_by(course_id=course.id, subject=person.subject)
    member = db.session.scalar(named)
    if member is None or member.pupil.left_at or _has_new_name(member, person):
        with locked_register(course.class_id):
            _bring_in(course, [person])
    return db.session.scalars(named).one().pupil_id


def read_roster(course: Course) -> None:
    """Pupils whom the teacher added by hand are left alone. A failure is kept, to show her."""
    if course.members_url is None:
        return
    from app.services.lti.wire.advantage import members_at

    failure = None
    try:
        members = members_at(course.platform, course.members_url)
        # Even an empty course has its teacher, so no members at all means a fault.
        if members:
            _match(course, list({it.subject: it for it in members if it.is_learner}.values()))
    except PlatformFailure as error:
        failure = error.code
    except Refused:
        failure = TOO_MANY_PUPILS
    with transaction():
        course.roster_failure = failure


def _match(course: Course, learners: Sequence[Person]) -> None:
    present = {person.subject for person in learners}
    with locked_register(course.class_id):
        for subject, member in _members_of(course).items():
            if subject not in present and not member.pupil.left_at:
                registers.take_off(member.pupil)
        _bring_in(course, learners)


def _bring_in(course: Course, learners: Sequence[Person]) -> None:
    """Needs the register's lock."""
    members = _members_of(course)
    taken = {pupil.school_id for pupil in registers.everyone_ever_in(course.class_id)}
    for person in learners:
        if member := members.get(person.subject):
            _update(member, person)
            member.pupil.school_id = member.pupil.school_id or _claim_id(person, taken)
    if new := [person for person in learners if person.subject not in members]:
        quotas.require_reserve()
        listed = [Listed(person.label, _claim_id(person, taken)) for person in new]
        pupils = registers.enrol(course.class_id, listed)
        db.session.add_all(
            PlatformPupil(
                pupil_id=pupil.id,
                course_id=course.id,
                subject=person.subject,
                name_hash=fingerprint(person.name),
            )
            for person, pupil in zip(new, pupils, strict=True)
        )


def _update(member: PlatformPupil, person: Person) -> None:
    pupil = member.pupil
    if pupil.left_at:
        registers.put_back(pupil)
    if _has_new_name(member, person):
        member.name_hash = fingerprint(person.name)
        extras = Extras(pupil.extra_lives, pupil.extra_seconds, 0)
        registers.change_pupil(pupil, person.name, pupil.school_id, extras)


def _claim_id(person: Person, taken: set[str]) -> str:
    """Their school's id, or none if it is in use already."""
    if person.school_id in taken:
        return ""
    taken.add(person.school_id)
    return person.school_id


def _has_new_name(member: PlatformPupil, person: Person) -> bool:
    return bool(person.name) and fingerprint(person.name) != member.name_hash


def _members_of(course: Course) -> dict[str, PlatformPupil]:
    of_course = select(PlatformPupil).filter_by(course_id=course.id)
    afresh = of_course.execution_options(populate_existing=True)
    return {member.subject: member for member in db.session.scalars(afresh)}

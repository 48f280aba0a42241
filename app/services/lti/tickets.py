"""A ticket carries a checked launch from the platform's frame to a window of the game's own."""

from dataclasses import asdict
from datetime import timedelta

from sqlalchemy import delete, update

from app.clock import utc_now
from app.sentences import sentence
from app.services.accounts import sessions
from app.services.errors import Forbidden
from app.services.lti.claims import Launch, Placement
from app.storage.database import db, transaction
from app.storage.models import Course, Ticket

# A teacher needs time to type her words.
_TEACHERS_LIFE, _PUPILS_LIFE = timedelta(hours=2), timedelta(minutes=30)
SPENT = sentence("This has been used, or has waited too long. Open the activity again.")


def issue(course: Course, launch: Launch, pupil_id: int | None, browser_hash: str) -> str:
    token = sessions.new_token()
    ticket = Ticket(
        token_hash=sessions.fingerprint(token),
        ends_at=utc_now() + (_PUPILS_LIFE if pupil_id else _TEACHERS_LIFE),
        course_id=course.id,
        teacher_subject=launch.person.subject if launch.person.is_teacher else None,
        pupil_id=pupil_id,
        browser_hash=browser_hash,
        details=asdict(launch.placement),
    )
    with transaction():
        delete_expired()
        db.session.add(ticket)
    return token


def ticket_with(token: str) -> Ticket:
    ticket = db.session.get(Ticket, sessions.fingerprint(token))
    if ticket is None or ticket.ends_at <= utc_now():
        raise Forbidden(SPENT)
    return ticket


def spend(ticket: Ticket) -> None:
    """It signs one browser in, once. Its address stays in the history of a shared computer."""
    unspent = update(Ticket).filter_by(token_hash=ticket.token_hash, is_spent=False)
    with transaction():
        if not db.session.scalar(unspent.values(is_spent=True).returning(Ticket.token_hash)):
            raise Forbidden(SPENT)


def placement_of(ticket: Ticket) -> Placement:
    return Placement(**ticket.details)


def browser_hash(browser: str) -> str:
    return sessions.fingerprint(browser)[:24]


def delete_expired() -> None:
    db.session.execute(delete(Ticket).where(Ticket.ends_at <= utc_now()))

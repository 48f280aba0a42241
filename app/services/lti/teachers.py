"""A platform's teacher has an account here, which the platform signs in to."""

from contextlib import suppress

from sqlalchemy import exists, select, update
from sqlalchemy.exc import IntegrityError

from app.services.accounts import accounts, passwords
from app.services.lti.claims import Person
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.merging import merge_players
from app.storage.models import Account, Platform, PlatformTeacher, Ticket


def player_for(platform: Platform, person: Person) -> int:
    """Her first launch makes the account. It is staff, since the platform says that she teaches."""
    key = (platform.id, person.subject)
    if db.session.get(PlatformTeacher, key) is None:
        quotas.require_reserve()
        with suppress(IntegrityError), transaction():  # her other tab may be doing the same
            account = accounts.make_without_password(person.label)
            account.is_staff = True
            db.session.add(
                PlatformTeacher(
                    platform_id=platform.id, subject=person.subject, player_id=account.player_id
                )
            )
    return db.session.get_one(PlatformTeacher, key).player_id


def account_for(ticket: Ticket) -> Account:
    return db.session.get_one(Account, _teacher_with(ticket).player_id)


def may_join(ticket: Ticket, own: Account | None) -> bool:
    """Whether the account that the launch made can give way to `own`, which she already had."""
    if own is None or not ticket.is_teacher:
        return False
    teacher, made = _teacher_with(ticket), account_for(ticket)
    is_a_colleagues = exists().where(
        PlatformTeacher.platform_id == teacher.platform_id,
        PlatformTeacher.player_id == own.player_id,
    )
    is_taken = db.session.scalar(select(is_a_colleagues))
    return not (is_taken or teacher.has_own_account or made.is_admin or made.password_hash)


def join(ticket: Ticket, own: Account, password: str) -> None:
    """From now on the platform signs her in to `own`, which takes all that the other had.

    Its password keeps out whoever finds it open on a classroom's computer.
    """
    if own.password_hash:
        passwords.check_password(own, password, from_known_browser=True)
    made = account_for(ticket)
    hers = update(PlatformTeacher).filter_by(player_id=made.player_id)
    with transaction():
        db.session.execute(hers.values(player_id=own.player_id, has_own_account=True))
        own.is_staff = own.is_staff or made.is_staff
        merge_players(made.player_id, own.player_id)


def _teacher_with(ticket: Ticket) -> PlatformTeacher:
    return db.session.get_one(PlatformTeacher, (ticket.course.platform_id, ticket.teacher_subject))

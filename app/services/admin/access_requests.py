"""A teacher asks to be made staff, and an administrator answers."""

from sqlalchemy import select

from app.clock import utc_now
from app.engine.text import tidy
from app.sentences import sentence
from app.services.admin import people
from app.services.admin.log import record
from app.services.admin.people import Role
from app.services.errors import Refused
from app.storage.database import db, transaction
from app.storage.models import Account


def ask(account: Account, note: str) -> None:
    """Asking again changes the note, and keeps the place in the queue."""
    if not account.is_staff:
        with transaction():
            account.asked_at, account.request_note = account.asked_at or utc_now(), tidy(note)


def waiting() -> list[Account]:
    """Oldest first."""
    asking = select(Account).where(Account.asked_at.is_not(None))
    return list(db.session.scalars(asking.order_by(Account.asked_at)))


def approve(by: Account, account: Account) -> None:
    _require_waiting(account)
    people.set_role(by, account, Role.STAFF)


def decline(by: Account, account: Account) -> None:
    _require_waiting(account)
    with transaction():
        account.forget_request()
        record(by, "declined request", name=account.name)


def _require_waiting(account: Account) -> None:
    if account.asked_at is None:
        raise Refused("request", sentence("That request has been answered already."))

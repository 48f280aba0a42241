"""Accounts, as an administrator changes them. `by` is that administrator, or None for a command."""

from enum import StrEnum

from sqlalchemy import select

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.admin.log import record
from app.services.errors import Refused
from app.storage.database import db, transaction
from app.storage.models import Account
from app.storage.wiping import wipe_every_trace


class Role(StrEnum):
    ORDINARY = "ordinary"
    STAFF = "staff"
    ADMINISTRATOR = "administrator"  # who is staff too


def all_accounts() -> list[Account]:
    return list(db.session.scalars(select(Account).order_by(Account.name_key)))


def role_of(account: Account) -> Role:
    if account.is_admin:
        return Role.ADMINISTRATOR
    return Role.STAFF if account.is_staff else Role.ORDINARY


def set_role(by: Account | None, account: Account, role: Role) -> None:
    if role == role_of(account):
        return
    _refuse_own(by, account)
    with transaction():
        account.is_staff, account.is_admin = role != Role.ORDINARY, role == Role.ADMINISTRATOR
        account.asked_at, account.request_note = None, ""
        record(by, f"made {role}", name=account.name)


def reset_password(account: Account) -> str:
    """For the command line: returns a new password, and signs the account out everywhere."""
    with transaction():
        record(None, "reset password", name=account.name)
        return accounts.reset_password(account)


def remove_account(by: Account | None, account: Account) -> None:
    _refuse_own(by, account)
    with transaction():
        record(by, "removed account", name=account.name)
        accounts.erase(account)
    wipe_every_trace()


def _refuse_own(by: Account | None, account: Account) -> None:
    """So that a slip cannot leave the school with no administrator."""
    if by is account:
        raise Refused("role", sentence("Only another administrator can do that to your account."))

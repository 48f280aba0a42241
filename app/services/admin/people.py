"""Accounts, as an administrator changes them. `by` is that administrator, or None for a command."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select

from app.engine.text import name_key
from app.sentences import sentence
from app.services.accounts import accounts, passwords
from app.services.admin.log import record
from app.services.errors import NotFound, Refused
from app.storage.database import db, transaction
from app.storage.models import Account, OwnList, Player, Room, SchoolClass
from app.storage.wiping import wipe_every_trace

MOST_LISTED = 200


class Role(StrEnum):
    ORDINARY = "ordinary"
    STAFF = "staff"
    ADMINISTRATOR = "administrator"  # who is staff too


class Summary(NamedTuple):
    account: Account
    active_at: datetime
    classes: int
    rooms: int
    lists: int

    @property
    def role(self) -> Role:
        return role_of(self.account)

    @property
    def owns_something(self) -> bool:
        return bool(self.classes or self.rooms or self.lists)


SUMMARIES = select(
    Account,
    Player.active_at,
    *(
        select(func.count()).where(table.owner_id == Account.player_id).scalar_subquery()
        for table in (SchoolClass, Room, OwnList)
    ),
).join(Player)


def summaries(statement: Select[*tuple[Any, ...]]) -> list[Summary]:
    return [Summary(*row) for row in db.session.execute(statement)]


def find_accounts(name: str) -> list[Summary]:
    """Those with this in their name, staff first. One more than is listed, if there are more."""
    named = SUMMARIES.where(Account.name_key.contains(name_key(name), autoescape=True))
    in_order = named.order_by(Account.is_staff.desc(), Account.name_key)
    return summaries(in_order.limit(MOST_LISTED + 1))


def summary_of(public_id: str) -> Summary:
    for summary in summaries(SUMMARIES.where(Account.public_id == public_id)):
        return summary
    raise NotFound


def account_with_id(public_id: str) -> Account:
    return summary_of(public_id).account


def all_accounts() -> list[Account]:
    return list(db.session.scalars(select(Account).order_by(Account.name_key)))


def role_of(account: Account) -> Role:
    if account.is_admin:
        return Role.ADMINISTRATOR
    return Role.STAFF if account.is_staff else Role.ORDINARY


def set_role(by: Account | None, account: Account, role: Role) -> None:
    if role == role_of(account):
        return
    refuse_own(by, account)
    with transaction():
        account.is_staff, account.is_admin = role != Role.ORDINARY, role == Role.ADMINISTRATOR
        account.forget_request()
        record(by, f"made {role}", name=account.name)


def create_administrator(name: str) -> str:
    """For the command line, even while registration is closed. Returns the password."""
    password = passwords.made_up_password()
    with transaction():
        player = Player()
        db.session.add(player)
        db.session.flush()
        account = accounts.unsaved_account(player.id, name, password)
        accounts.save_new(account)
        set_role(None, account, Role.ADMINISTRATOR)
    return password


def reset_password(account: Account) -> str:
    """For the command line: returns a new password, and signs the account out everywhere."""
    password = passwords.made_up_password()
    new_hash = passwords.hash_new_password("password", password, account.name)
    with transaction():
        accounts.set_password(account, new_hash)
        record(None, "reset password", name=account.name)
    return password


def remove_accounts(by: Account | None, leaving: Iterable[Account]) -> None:
    """Each in a transaction of its own, so that lessons do not wait for all of them."""
    for account in leaving:
        refuse_own(by, account)
        with transaction():
            record(by, "removed account", name=account.name)
            accounts.erase(account)
    wipe_every_trace()


def refuse_own(by: Account | None, account: Account) -> None:
    """So that a slip cannot leave the school with no administrator."""
    if by is account:
        raise Refused("role", sentence("Only another administrator can do that to your account."))

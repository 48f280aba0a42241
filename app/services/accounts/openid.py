"""Accounts that a school's OpenID Connect provider vouches for.

A person is their issuer and subject. A name or an e-mail address never finds an account.
"""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.accounts.accounts import SignedIn
from app.services.errors import NotFound, Refused
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Account, Identity


@dataclass(frozen=True)
class Person:
    """What the provider has said of someone, once its signature has been checked."""

    issuer: str
    subject: str
    name: str
    is_staff: bool


def identity_of(account: Account | None) -> Identity | None:
    return db.session.get(Identity, account.player_id) if account else None


def sign_in(person: Person, guest_id: int | None) -> SignedIn:
    """Their first visit makes an account. Staff get one even while registration is closed."""
    try:
        with transaction():
            identity = _identity_for(person) or _register(person)
            account = db.session.get_one(Account, identity.player_id)
            _follow_provider(account, identity, person.is_staff)
            return accounts.let_in(account, guest_id)
    except IntegrityError:
        reason = sentence("Two sign-ins arrived at the same moment. Please try again.")
        raise Refused("openid", reason) from None


def link(account: Account, person: Person) -> None:
    """For an account whose owner has just given its password."""
    identity = _identity_for(person)
    if identity and identity.player_id != account.player_id:
        reason = sentence(
            "That school account already opens another account here. "
            "Sign in with it, and unlink or delete that one first."
        )
        raise Refused("openid", reason)
    with transaction():
        if identity is None:
            _forget_identity(account)
            identity = _add_identity(account, person)
        _follow_provider(account, identity, person.is_staff)


def unlink(player_id: int | None, password: str) -> None:
    """It asks for the password, so that nobody is left with no way in."""
    account = accounts.account_if_password_is_right(player_id, password)
    if identity_of(account) is None:
        raise NotFound
    with transaction():
        _forget_identity(account)


def _identity_for(person: Person) -> Identity | None:
    known = select(Identity).filter_by(issuer=person.issuer, subject=person.subject)
    return db.session.scalar(known)


def _register(person: Person) -> Identity:
    if person.is_staff:
        quotas.require_reserve()
    else:
        accounts.allow_registering(None, "openid")
    return _add_identity(accounts.make_without_password(person.name), person)


def _add_identity(account: Account, person: Person) -> Identity:
    identity = Identity(
        player_id=account.player_id, issuer=person.issuer, subject=person.subject, was_staff=False
    )
    db.session.add(identity)
    return identity


def _forget_identity(account: Account) -> None:
    """Its staff rights go too, or one teacher could make staff of any number of accounts."""
    if identity := identity_of(account):
        _follow_provider(account, identity, is_staff=False)
        db.session.delete(identity)
        db.session.flush()


def _follow_provider(account: Account, identity: Identity, is_staff: bool) -> None:
    """Only a change counts, so an administrator's choice stands until the provider's next one."""
    if is_staff != identity.was_staff:
        identity.was_staff = is_staff
        account.is_staff = is_staff or account.is_admin
        account.forget_request()

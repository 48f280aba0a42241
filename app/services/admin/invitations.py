"""Invitations: one link makes staff of many teachers, even while registration is closed."""

from datetime import timedelta

from sqlalchemy import ColumnElement, and_, select, update

from app.clock import utc_now
from app.services.accounts import accounts
from app.services.accounts.accounts import SignedIn
from app.services.admin.log import record
from app.services.errors import NotFound
from app.services.public_text import accept_title
from app.storage.database import db, transaction
from app.storage.models import Account, Invitation

LIFE = timedelta(days=14)
PLACES = range(1, 501)


def invite(by: Account, title: str, places: int) -> Invitation:
    invitation = Invitation(title=accept_title(title), places=places, ends_at=utc_now() + LIFE)
    with transaction():
        db.session.add(invitation)
        record(by, "invited", count=places)
    return invitation


def open_invitations() -> list[Invitation]:
    """Newest first."""
    newest_first = select(Invitation).order_by(Invitation.ends_at.desc())
    return list(db.session.scalars(newest_first.where(_is_open())))


def open_invitation(public_id: str) -> Invitation:
    named = select(Invitation).filter_by(public_id=public_id)
    invitation = db.session.scalar(named.where(_is_open()))
    if invitation is None:
        raise NotFound
    return invitation


def withdraw(by: Account, invitation: Invitation) -> None:
    """Those who have used it stay staff."""
    with transaction():
        db.session.delete(invitation)
        record(by, "withdrew invitation")


def accept(invitation: Invitation, account: Account) -> None:
    """Someone who is staff already takes no place."""
    if account.is_staff:
        return
    still_open = update(Invitation).filter_by(public_id=invitation.public_id).where(_is_open())
    take_place = still_open.values(taken=Invitation.taken + 1)
    with transaction():
        if not db.session.connection().execute(take_place).rowcount:
            raise NotFound
        account.is_staff = True
        account.forget_request()
        record(account, "accepted invitation")


def accept_with_new_account(
    invitation: Invitation, player_id: int, name: str, password: str
) -> SignedIn:
    account = accounts.unsaved_account(player_id, name, password)
    with transaction():
        signed_in = accounts.save_new(account)
        accept(invitation, account)
    return signed_in


def _is_open() -> ColumnElement[bool]:
    return and_(Invitation.taken < Invitation.places, Invitation.ends_at > utc_now())

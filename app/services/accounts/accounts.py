"""Optional accounts: a name and password that make any browser the same player."""

from collections.abc import Container
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from app.engine.text import name_key
from app.services.accounts import passwords, sessions
from app.services.errors import NotFound, Refused
from app.services.play.challenges import delete_challenges
from app.services.public_text import accept_name
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.merging import merge_players
from app.storage.models import Account, Challenge, Player
from app.storage.players import lock_for_removal


@dataclass(frozen=True)
class SignedIn:
    token: str
    # For the browser to keep after signing out, to show that it has known this password.
    mark: str


def account_of(player_id: int | None) -> Account | None:
    return db.session.get(Account, player_id) if player_id else None


def register(player_id: int, name: str, password: str) -> SignedIn:
    """The guest becomes the account's player, so all that they made comes along."""
    if account_of(player_id):
        raise Refused("name", "You are signed in. Sign out before you make another account.")
    quotas.require_space(player_id)
    name = accept_name(name)
    account = Account(
        player_id=player_id,
        name=name,
        name_key=name_key(name),
        password_hash=passwords.hash_new_password("password", password),
    )
    try:
        with transaction():
            db.session.add(account)
            return _only_session(account)
    except IntegrityError:
        raise Refused("name", "That name is taken. Choose another, or sign in.") from None


def sign_in(name: str, password: str, marks: Container[str], guest_id: int | None) -> SignedIn:
    """What `guest_id` made joins the account, unless they have an account of their own."""
    account = account_named(name)
    passwords.check_password(account, password, from_known_browser=_mark_of(account) in marks)
    with transaction():
        if guest_id and not account_of(guest_id):
            merge_players(guest_id, account.player_id)
        return SignedIn(sessions.open_session(account.player_id), _mark_of(account))


def change_password(player_id: int | None, password: str, new_password: str) -> SignedIn:
    """Signs every other browser out."""
    account = _confirmed(player_id, password)
    new_hash = passwords.hash_new_password("new_password", new_password)
    with transaction():
        account.password_hash = new_hash
        return _only_session(account)


def delete_account(player_id: int | None, password: str) -> None:
    erase(_confirmed(player_id, password))


def erase(account: Account) -> None:
    with transaction():
        passwords.forget_wrong_passwords(account)
        lock_for_removal(account.player_id)
        delete_challenges(Challenge.owner_id == account.player_id)
        db.session.execute(delete(Player).filter_by(id=account.player_id))


def reset_password(name: str) -> str:
    """For the operator: gives the account a new password, and signs it out everywhere."""
    account = account_named(name)
    password = passwords.made_up_password()
    with transaction():
        account.password_hash = passwords.hash_new_password("password", password)
        sessions.end_every_session(account.player_id)
        passwords.forget_wrong_passwords(account)
    return password


def account_named(name: str) -> Account:
    account = db.session.scalar(select(Account).filter_by(name_key=name_key(name)))
    if account is None:
        # No secret is given away: registering tells anyone which names are taken.
        raise Refused("name", "No account has that name.")
    return account


def _confirmed(player_id: int | None, password: str) -> Account:
    account = account_of(player_id)
    if account is None:
        raise NotFound
    passwords.check_password(account, password, from_known_browser=True)
    return account


def _only_session(account: Account) -> SignedIn:
    sessions.end_every_session(account.player_id)
    return SignedIn(sessions.open_session(account.player_id), _mark_of(account))


def _mark_of(account: Account) -> str:
    return sessions.fingerprint(account.password_hash)[:16]

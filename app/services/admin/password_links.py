"""A link that lets someone choose a new password, once. No administrator learns the password."""

from datetime import timedelta

from sqlalchemy import select, update

from app.clock import utc_now
from app.services.accounts import accounts, passwords, sessions
from app.services.accounts.accounts import SignedIn
from app.services.admin.log import record
from app.services.admin.people import refuse_own
from app.services.errors import NotFound
from app.storage.database import db, transaction
from app.storage.models import Account

LIFE = timedelta(days=2)


def make_link(by: Account, account: Account) -> str:
    """Returns the link's token, of which only a hash is kept. An earlier link stops working."""
    refuse_own(by, account)
    token = sessions.new_token()
    with transaction():
        account.reset_hash, account.reset_ends_at = sessions.fingerprint(token), utc_now() + LIFE
        record(by, "made password link", name=account.name)
    return token


def account_with_link(token: str) -> Account:
    named = select(Account).filter_by(reset_hash=sessions.fingerprint(token))
    account = db.session.scalar(named.where(Account.reset_ends_at > utc_now()))
    if account is None:
        raise NotFound
    return account


def choose_password(token: str, password: str) -> SignedIn:
    """Uses the link up, and signs every other browser out."""
    account = account_with_link(token)
    new_hash = passwords.hash_new_password("password", password, account.name)
    use_up = update(Account).filter_by(reset_hash=account.reset_hash).values(reset_hash=None)
    with transaction():
        if not db.session.connection().execute(use_up).rowcount:
            raise NotFound  # somebody else has just used it
        accounts.set_password(account, new_hash)
        return accounts.signed_in_to(account)

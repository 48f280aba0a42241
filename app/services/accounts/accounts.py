"""Optional accounts: a name and password that make any browser the same player."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from app.engine.text import name_key, tidy
from app.sentences import sentence
from app.services.accounts import passwords, sessions
from app.services.classes.sharing import leave_shared_classes
from app.services.errors import NotFound, Refused
from app.services.play.authors import erase_words_of
from app.services.play.challenges import delete_challenges
from app.services.public_text import MAX_NAME_LENGTH, accept_name
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.merging import merge_players
from app.storage.models import Account, Challenge, Player
from app.storage.players import lock_for_removal
from app.storage.server_state import server_state
from app.storage.wiping import wipe_every_trace


@dataclass(frozen=True)
class SignedIn:
    session_token: str
    # Kept after signing out, to show that this browser once knew the password. It opens nothing.
    device_token: str


def account_of(player_id: int | None) -> Account | None:
    return db.session.get(Account, player_id) if player_id else None


def is_registration_closed() -> bool:
    return server_state().is_registration_closed


def allow_registering(player_id: int | None, field: str) -> None:
    if is_registration_closed():
        raise Refused(field, sentence("Registration is closed. Ask for an invitation."))
    quotas.require_space(player_id)


def register(player_id: int, name: str, password: str) -> SignedIn:
    """Gives the guest player an account, so that everything they have made is in it."""
    allow_registering(player_id, "name")
    return save_new(unsaved_account(player_id, name, password))


def unsaved_account(player_id: int, name: str, password: str) -> Account:
    """Apart from `save_new`, because hashing is too slow to do while others wait to write."""
    if account_of(player_id):
        raise Refused(
            "name", sentence("You are signed in. Sign out before you make another account.")
        )
    name = accept_name(name)
    password_hash = passwords.hash_new_password("password", password, name)
    return Account(
        player_id=player_id, name=name, name_key=name_key(name), password_hash=password_hash
    )


def save_new(account: Account) -> SignedIn:
    try:
        with transaction():
            db.session.add(account)
            sessions.end_every_session(account.player_id)
            return signed_in_to(account)
    except IntegrityError:
        raise Refused("name", sentence("That name is taken. Choose another, or sign in.")) from None


def make_without_password(name: str) -> Account:
    """For someone whom another site vouches for. Call it in a transaction."""
    player, name = Player(), _free_name(name)
    db.session.add(player)
    db.session.flush()
    account = Account(player_id=player.id, name=name, name_key=name_key(name), password_hash="")
    db.session.add(account)
    db.session.flush()
    return account


def sign_in(
    name: str, password: str, known_device_tokens: Container[str], guest_id: int | None
) -> SignedIn:
    account = account_named(name)
    is_known = _device_token(account) in known_device_tokens
    passwords.check_password(account, password, from_known_browser=is_known)
    return let_in(account, guest_id)


def let_in(account: Account, guest_id: int | None) -> SignedIn:
    """Opens a session. What `guest_id` made joins the account, unless they have their own."""
    with transaction():
        if guest_id and not account_of(guest_id):
            merge_players(guest_id, account.player_id)
        return signed_in_to(account)


def change_password(player_id: int | None, password: str, new_password: str) -> SignedIn:
    """Changes the password, and signs every other browser out."""
    account = account_if_password_is_right(player_id, password)
    new_hash = passwords.hash_new_password("new_password", new_password, account.name)
    with transaction():
        set_password(account, new_hash)
        return signed_in_to(account)


def set_password(account: Account, password_hash: str) -> None:
    """Ends every session, password link and lock-out. Call it in a transaction."""
    account.password_hash, account.reset_hash, account.reset_ends_at = password_hash, None, None
    sessions.end_every_session(account.player_id)
    passwords.forget_wrong_passwords(account)


def signed_in_to(account: Account) -> SignedIn:
    """Opens a session for someone who has shown that it is theirs. Call it in a transaction."""
    return SignedIn(sessions.open_session(account.player_id), _device_token(account))


def delete_account(player_id: int | None, password: str, name: str) -> None:
    """An account that has no password is confirmed by its name."""
    account = account_of(player_id)
    if account is None or account.password_hash:
        account = account_if_password_is_right(player_id, password)
    elif name_key(name) != account.name_key:
        raise Refused("name", sentence("That is not this account’s name."))
    erase(account)
    wipe_every_trace()


def erase(account: Account) -> None:
    """Follow it with `wipe_every_trace`, outside any transaction."""
    with transaction():
        passwords.forget_wrong_passwords(account)
        leave_shared_classes(account.player_id)
        lock_for_removal(account.player_id)
        delete_challenges(Challenge.owner_id == account.player_id)
        erase_words_of(account.player_id)
        db.session.execute(delete(Player).filter_by(id=account.player_id))


def account_named(name: str) -> Account:
    account = db.session.scalar(select(Account).filter_by(name_key=name_key(name)))
    if account is None:
        # No secret is given away: registering tells anyone which names are taken.
        raise Refused("name", sentence("No account has that name."))
    return account


def account_if_password_is_right(player_id: int | None, password: str) -> Account:
    account = account_of(player_id)
    if account is None:
        raise NotFound
    passwords.check_password(account, password, from_known_browser=True)
    return account


def _free_name(given: str) -> str:
    """Sam Lee, or Sam Lee 2. The school filter does not judge a name that the school gave."""
    for number in count(1):
        ending = f" {number}" if number > 1 else ""
        name = tidy(given)[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending
        if not db.session.scalar(select(Account.player_id).filter_by(name_key=name_key(name))):
            break
    return name


def _device_token(account: Account) -> str:
    """Made from the password's hash, so a new password makes every browser unknown again."""
    return sessions.fingerprint(account.password_hash)[:16]

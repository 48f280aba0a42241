"""Choosing and checking passwords."""

import math
import secrets
import unicodedata
from datetime import timedelta

from werkzeug.security import check_password_hash, generate_password_hash

from app.clock import utc_now
from app.sentences import plural, sentence
from app.services.accounts.common_passwords import is_common
from app.services.errors import Refused
from app.storage.database import transaction
from app.storage.models import Account
from app.storage.throttles import count_try, forget_tries

MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 200
TRIES_ALLOWED = 5
TRIES_PERIOD = timedelta(minutes=5)

_EASY_TO_COPY = "abcdefghjkmnpqrstuvwxyz23456789"


def hash_new_password(field: str, typed: str, account_name: str) -> str:
    password = _normalised(typed)
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        reason = plural(
            "A password needs %(least)s to %(num)s character.",
            "A password needs %(least)s to %(num)s characters.",
            MAX_PASSWORD_LENGTH,
            least=MIN_PASSWORD_LENGTH,
        )
        raise Refused(field, reason)
    if is_common(password, account_name):
        reason = sentence(
            "That password is one of the first that anyone would try. Choose another."
        )
        raise Refused(field, reason)
    return hash_of(password)


def hash_of(typed: str) -> str:
    """Slow on purpose, so call it outside any transaction. A tablet's passcode is kept so too."""
    return generate_password_hash(_normalised(typed))


def is_right(typed: str, stored_hash: str) -> bool:
    return check_password_hash(stored_hash, _normalised(typed))


def made_up_password() -> str:
    return "-".join("".join(secrets.choice(_EASY_TO_COPY) for _ in range(4)) for _ in range(3))


def check_password(account: Account, typed: str, *, from_known_browser: bool) -> None:
    """Refuses a wrong password, and any password after too many wrong ones.

    Tries are counted by account and never by address, because a school is one address. Browsers
    that have signed in before are counted apart, so a pupil who guesses at a teacher's password
    cannot lock the teacher out.
    """
    if not account.password_hash:
        reason = sentence("This account has no password. Sign in through your school.")
        raise Refused("password", reason)
    key = _throttle_key(account, from_known_browser)
    # Counted before checking, or many tries sent together would all be checked.
    with transaction():
        tries, ends_at = count_try(key, TRIES_PERIOD)
    if tries > TRIES_ALLOWED:
        reason = plural(
            "Too many wrong passwords for this name. Try again in %(num)s minute.",
            "Too many wrong passwords for this name. Try again in %(num)s minutes.",
            math.ceil((ends_at - utc_now()) / timedelta(minutes=1)),
        )
        raise Refused("password", reason)
    if not is_right(typed, account.password_hash):
        raise Refused("password", sentence("That password is wrong."))
    with transaction():
        forget_tries(key)


def forget_wrong_passwords(account: Account) -> None:
    forget_tries(_throttle_key(account, True), _throttle_key(account, False))


def _throttle_key(account: Account, from_known_browser: bool) -> str:
    return f"password {account.player_id} {'known' if from_known_browser else 'unknown'}"


def _normalised(password: str) -> str:
    """The same keys can give composed accents on one device and decomposed on another."""
    return unicodedata.normalize("NFKC", password)

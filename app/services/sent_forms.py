"""Remembering what a form made. It is in the database, because a repeat may reach any server."""

import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from app.clock import utc_now
from app.sentences import sentence
from app.services.accounts import accounts, sessions
from app.services.errors import Refused
from app.storage.database import db, transaction
from app.storage.models import SentForm

REMEMBERED_FOR = timedelta(minutes=10)
# A form that is still unanswered after this was on a server that stopped.
ABANDONED_AFTER = timedelta(minutes=1)
LONGEST_WAIT_SECONDS = 10
_PAUSE_SECONDS = 0.05


class Answer(NamedTuple):
    player_id: int
    leads_to: str
    made_the_player: bool


def claim(fingerprint: str) -> Answer | None:
    """The answer that this form has had, waiting for it if it is under way.

    None means that the form is the caller's to answer, and then to `remember` or `release`.
    """
    columns = select(SentForm.player_id, SentForm.leads_to, SentForm.made_the_player)
    give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS
    while time.monotonic() < give_up_at:
        current = columns.filter_by(fingerprint=fingerprint).where(SentForm.ends_at > utc_now())
        row = db.session.execute(current).first()
        if row is None and _is_first_to_claim(fingerprint):
            return None
        if row and row.leads_to:
            return Answer(row.player_id, row.leads_to, row.made_the_player)
        time.sleep(_PAUSE_SECONDS)
    raise Refused("once", sentence("That is still being made. Wait a moment, then reload."))


def remember(fingerprint: str, answer: Answer) -> None:
    claimed = update(SentForm).filter_by(fingerprint=fingerprint)
    with transaction():
        db.session.execute(claimed.values(**answer._asdict(), ends_at=utc_now() + REMEMBERED_FOR))


def release(fingerprint: str) -> None:
    """For a form that made nothing, and so may be tried again."""
    db.session.rollback()  # in case the view failed in the middle of a query
    with transaction():
        db.session.execute(delete(SentForm).filter_by(fingerprint=fingerprint))


def forget_all_of(player_id: int | None) -> None:
    """After a deletion, or a form that is sent again could lead to what is gone."""
    with transaction():
        answered = delete(SentForm).where(SentForm.leads_to.is_not(None))
        db.session.execute(answered.filter_by(player_id=player_id))


def session_for_repeat(answer: Answer) -> str | None:
    """A token for the guest whom the form made, since a double click loses the first answer.

    Never once they have an account, or Back would undo signing out.
    """
    if not answer.made_the_player or accounts.account_of(answer.player_id):
        return None
    with transaction():
        return sessions.open_session(answer.player_id)


def _is_first_to_claim(fingerprint: str) -> bool:
    try:
        with transaction():
            db.session.execute(delete(SentForm).where(SentForm.ends_at <= utc_now()))
            db.session.add(SentForm(fingerprint=fingerprint, ends_at=utc_now() + ABANDONED_AFTER))
    except IntegrityError:
        return False
    return True

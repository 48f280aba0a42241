"""The log of what administrators have done. It stores a kind and its details, and no prose."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from app.engine.languages import ALPHABETS
from app.sentences import Sentence, plural, sentence
from app.storage.database import db, transaction
from app.storage.models import Account, AdminAction

PAGE_SIZE = 50

# Each kind of action, with its wording. The keys and details' names are stored, so they must stay.
_WORDING: dict[str, Callable[..., Sentence]] = {
    "made ordinary": lambda name: sentence("Made %(name)s an ordinary account.", name=name),
    "made staff": lambda name: sentence("Made %(name)s staff.", name=name),
    "made administrator": lambda name: sentence("Made %(name)s an administrator.", name=name),
    "reset password": lambda name: sentence("Gave %(name)s a new password.", name=name),
    "removed account": lambda name: sentence("Removed the account %(name)s.", name=name),
    "made password link": lambda name: sentence("Made a password link for %(name)s.", name=name),
    "declined request": lambda name: sentence("Declined the request from %(name)s.", name=name),
    "invited": lambda count: plural(
        "Made an invitation for %(num)s teacher.", "Made an invitation for %(num)s teachers.", count
    ),
    "withdrew invitation": lambda: sentence("Cancelled an invitation."),
    "accepted invitation": lambda: sentence("Became staff by an invitation."),
    "handed over": lambda name, colleague, count: plural(
        "Handed work from %(name)s to %(colleague)s, with %(num)s class.",
        "Handed work from %(name)s to %(colleague)s, with %(num)s classes.",
        count,
        name=name,
        colleague=colleague,
    ),
    "closed registration": lambda: sentence("Closed registration."),
    "opened registration": lambda: sentence("Opened registration."),
    "downloaded backup": lambda: sentence("Downloaded a backup."),
    "fetched voice": lambda code: sentence(
        "Asked for a voice for %(language)s.", language=ALPHABETS[code].name
    ),
    "removed name": lambda: sentence("Took a name off Top winners and challenges."),
    "removed challenge": lambda: sentence("Removed a challenge."),
    "removed room": lambda: sentence("Removed a room."),
    "trusted platform": lambda issuer: sentence("Trusted the platform %(url)s.", url=issuer),
    "removed platform": lambda issuer: sentence("Removed the platform %(url)s.", url=issuer),
}


class Line(NamedTuple):
    done_at: datetime
    done_by: str | None
    what: Sentence


def record(by: Account | None, kind: str, **details: str | int) -> None:
    """Call it in the action's own transaction. `by` is None for a command."""
    _WORDING[kind](**details)  # so that a line which could not be read is never written
    with transaction():
        db.session.add(AdminAction(done_by=by.name if by else None, kind=kind, details=details))


def latest(count: int, skip: int = 0) -> list[Line]:
    newest_first = select(AdminAction).order_by(AdminAction.id.desc())
    rows = db.session.scalars(newest_first.limit(count).offset(skip))
    return [Line(row.done_at, row.done_by, _WORDING[row.kind](**row.details)) for row in rows]

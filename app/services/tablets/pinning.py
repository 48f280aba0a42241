"""Pinning a tablet to a class, and unpinning it: there with a passcode, or from afar."""

from sqlalchemy import delete, exists, or_, select

from app.sentences import plural, sentence
from app.services.accounts import passwords, sessions
from app.services.errors import NotFound, Refused
from app.services.public_text import accept_title
from app.services.rooms.seats.reserving import locked_register
from app.services.school import quotas
from app.services.tablets import codes, turns
from app.storage.database import db, transaction
from app.storage.models import OwnList, Room, SchoolClass, Tablet
from app.storage.throttles import count_try, forget_tries

MOST_TABLETS = 100
SHORTEST_PASSCODE = 4


def tablet_with(token: str) -> Tablet | None:
    return db.session.scalar(select(Tablet).filter_by(token_hash=sessions.fingerprint(token)))


def tablets_of(school_class: SchoolClass) -> list[Tablet]:
    pinned = select(Tablet).filter_by(class_id=school_class.id)
    return list(db.session.scalars(pinned.order_by(Tablet.id)))


def require_nothing_to_lose(guest_id: int | None) -> None:
    """Pinning empties the browser's cookie, which is a guest's only key to what they have made."""
    owns = (exists().where(table.owner_id == guest_id) for table in (SchoolClass, Room, OwnList))
    if guest_id and db.session.scalar(select(or_(*owns))):
        reason = sentence(
            "This browser is the only way to some classes, rooms or lists, and pinning it would "
            "lose them. Make an account for them first, or pin another device."
        )
        raise Refused("guest", reason)


def pin(school_class: SchoolClass, name: str, passcode: str) -> str:
    """Returns the token for the tablet's cookie."""
    quotas.require_reserve()
    if len(passcode) < SHORTEST_PASSCODE:
        reason = plural(
            "A passcode needs at least %(num)s digit or letter.",
            "A passcode needs at least %(num)s digits or letters.",
            SHORTEST_PASSCODE,
        )
        raise Refused("passcode", reason)
    token = sessions.new_token()
    tablet = Tablet(
        class_id=school_class.id,
        name=accept_title(name),
        token_hash=sessions.fingerprint(token),
        passcode_hash=passwords.hash_of(passcode),
    )
    with locked_register(school_class.id):
        if len(tablets_of(school_class)) >= MOST_TABLETS:
            reason = plural(
                "A class can have %(num)s tablet. Unpin one first.",
                "A class can have %(num)s tablets. Unpin one first.",
                MOST_TABLETS,
            )
            raise Refused("class", reason)
        db.session.add(tablet)
    return token


def unpin(tablet: Tablet, passcode: str) -> None:
    key = f"passcode {tablet.public_id}"
    # Counted before checking, or many tries sent together would all be checked.
    with transaction():
        tries, _ = count_try(key, passwords.TRIES_PERIOD)
    if tries > passwords.TRIES_ALLOWED:
        reason = sentence(
            "Too many wrong passcodes. Wait a few minutes, or unpin it from the class’s page."
        )
        raise Refused("passcode", reason)
    if not passwords.is_right(passcode, tablet.passcode_hash):
        raise Refused("passcode", sentence("That passcode is wrong."))
    with transaction():
        forget_tries(key)
        _remove(tablet)


def revoke(school_class: SchoolClass, public_id: str) -> None:
    """The class's code goes too, or whoever has the tablet could pin it again from its history."""
    tablet = next((it for it in tablets_of(school_class) if it.public_id == public_id), None)
    if tablet is None:
        raise NotFound
    with transaction():
        codes.cancel(school_class.id)
        _remove(tablet)


def _remove(tablet: Tablet) -> None:
    turns.end(tablet)
    db.session.execute(delete(Tablet).filter_by(id=tablet.id))

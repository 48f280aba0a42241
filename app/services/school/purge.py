"""Deleting what has been abandoned. Visits set it off, so it needs no scheduled job."""

import logging
from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, and_, delete, exists, or_, select, update

from app.clock import utc_now
from app.engine.text import count_of
from app.services.classes.registers import is_gone_without_work
from app.services.lists.drafts import DRAFT_LIFE
from app.services.lti import tickets
from app.services.media import uploads
from app.services.school.permissions import policy
from app.storage.database import db, transaction
from app.storage.models import (
    Account,
    AdminAction,
    Draft,
    Invitation,
    Player,
    PracticeDay,
    Pupil,
    Room,
    SchoolClass,
)
from app.storage.throttles import count_try, tries_so_far

_log = logging.getLogger(__name__)

_AT_MOST_EVERY = timedelta(minutes=1)
# Small enough that the visitor who sets it off does not notice.
_ROOMS_AT_ONCE, _GUESTS_AT_ONCE, _DRAFTS_AT_ONCE = 10, 200, 20


def note_visit(player_id: int) -> None:
    with transaction():
        db.session.execute(update(Player).filter_by(id=player_id).values(active_at=utc_now()))


def keep_waiting_guest(player_id: int) -> None:
    """For a guest who cannot visit, because a colleague is signed in to their browser."""
    _keep_for(player_id, policy().account_room_days)


def note_return(player_id: int) -> None:
    """A guest who has their browser back has the usual time to use each room again."""
    _keep_for(player_id, min(policy().guest_room_days, policy().guest_days))


def purge_a_little() -> None:
    if tries_so_far("purge"):  # so that a class arriving does not queue for the write lock
        return
    with transaction():
        tries, _ = count_try("purge", _AT_MOST_EVERY)
    if tries == 1:
        _report(_purge_batch())


def purge_all() -> None:
    deleted: Counter[str] = Counter()
    while batch := _purge_batch():
        deleted += batch
    _report(deleted)


def deletion_time(room: Room) -> datetime:
    owner = select(exists().where(Account.player_id == Player.id), Player.kept_until)
    has_account, kept_until = db.session.execute(owner.where(Player.id == room.owner_id)).one()
    days = policy().account_room_days if has_account else policy().guest_room_days
    usual = max(room.active_at, room.closes_at or room.active_at) + timedelta(days=days)
    return max(usual, kept_until or usual)


def _keep_for(player_id: int, days: int) -> None:
    until = utc_now() + timedelta(days=days)
    with transaction():
        db.session.execute(update(Player).filter_by(id=player_id).values(kept_until=until))


def _report(deleted: Counter[str]) -> None:
    if deleted:
        counts = " and ".join(count_of(count, kind) for kind, count in deleted.items())
        _log.warning("Deleted %s, unused for longer than the settings keep them.", counts)


def _delete_old_drafts() -> None:
    """One at a time, because each may be megabytes, and lessons wait while it is wiped."""
    old = select(Draft.id).where(Draft.created_at < utc_now() - DRAFT_LIFE)
    for draft_id in db.session.scalars(old.limit(_DRAFTS_AT_ONCE)).all():
        with transaction():
            db.session.execute(delete(Draft).where(Draft.id.in_(old.filter_by(id=draft_id))))


def _delete_administrators_old_records() -> None:
    cutoff = utc_now() - timedelta(days=policy().account_room_days)
    db.session.execute(delete(AdminAction).where(AdminAction.done_at < cutoff))
    db.session.execute(delete(Invitation).where(Invitation.ends_at < utc_now()))


def _purge_batch() -> Counter[str]:
    _delete_old_drafts()
    is_of_account = exists().where(Account.player_id == Room.owner_id)
    is_kept = exists().where(Player.id == Room.owner_id, Player.kept_until > utc_now())
    is_old = or_(
        and_(is_of_account, _unused_for(policy().account_room_days)),
        and_(~is_of_account, ~is_kept, _unused_for(policy().guest_room_days)),
    )
    is_abandoned = and_(
        Player.active_at < utc_now() - timedelta(days=policy().guest_days),
        or_(Player.kept_until.is_(None), Player.kept_until < utc_now()),
        ~exists().where(Account.player_id == Player.id),
        # A report lasts until the date that it shows, even if its host never comes back.
        ~exists().where(Room.owner_id == Player.id),
        ~_has_class_practising(),
    )
    rooms = db.session.scalars(select(Room.id).where(is_old).limit(_ROOMS_AT_ONCE)).all()
    guests = db.session.scalars(select(Player.id).where(is_abandoned).limit(_GUESTS_AT_ONCE)).all()
    with transaction():
        _delete_administrators_old_records()
        db.session.execute(delete(Pupil).where(is_gone_without_work()))
        tickets.delete_expired()
        # Asked again, in case one has come back into use since it was picked.
        removal = delete(Room).where(Room.id.in_(rooms), is_old).returning(Room.owner_id)
        for owner_id in set(db.session.scalars(removal)):
            uploads.delete_unused(owner_id)
        db.session.execute(delete(Player).where(Player.id.in_(guests), is_abandoned))
    return +Counter(room=len(rooms), guest=len(guests))


def _has_class_practising() -> ColumnElement[bool]:
    cutoff = utc_now() - timedelta(days=policy().guest_days)
    return exists().where(
        SchoolClass.owner_id == Player.id,
        Pupil.class_id == SchoolClass.id,
        PracticeDay.pupil_id == Pupil.id,
        PracticeDay.day > cutoff.date(),
    )


def _unused_for(days: int) -> ColumnElement[bool]:
    cutoff = utc_now() - timedelta(days=days)
    return and_(Room.active_at < cutoff, or_(Room.closes_at.is_(None), Room.closes_at < cutoff))

"""Limits on the space that drafts take up, since anyone may send one without signing in."""

from sqlalchemy import Text, cast, exists, func, select

from app.services.school.permissions import policy
from app.storage.database import db
from app.storage.models import Account, Draft
from app.words.reading.limits import MEGABYTE

MOST_DRAFTS_EACH = 5
MOST_DRAFTS = 1000
MOST_DRAFT_BYTES = 100 * MEGABYTE
_SHARE_OF_DATABASE = 0.1


def drafts_in_the_way(owner_id: int, new_bytes: int, replacing: int | None = None) -> list[int]:
    """The ids of the drafts to delete so that this owner's new one fits.

    Space goes to accounts before guests, and to newer drafts before older ones. A small draft
    that still fits is kept, so a flood of big files seldom costs a teacher a pasted list.
    """
    is_guests = ~exists().where(Account.player_id == Draft.owner_id)
    corrections = func.coalesce(func.length(cast(Draft.corrections, Text)), 0)
    sizes = select(Draft.id, Draft.owner_id, func.length(Draft.content) + corrections)
    others = sizes.where(Draft.id != replacing)
    drafts = db.session.execute(others.order_by(is_guests, Draft.id.desc()))
    bytes_left = _bytes_allowed() - new_bytes
    kept = own = 1  # the new one
    in_the_way = []
    for draft_id, owner, size in drafts:
        own += owner == owner_id
        is_surplus = owner == owner_id and own > MOST_DRAFTS_EACH
        if is_surplus or kept == MOST_DRAFTS or size > bytes_left:
            in_the_way.append(draft_id)
        else:
            kept, bytes_left = kept + 1, bytes_left - size
    return in_the_way[-MOST_DRAFTS:]  # A statement can hold only so many values.


def _bytes_allowed() -> float:
    return min(MOST_DRAFT_BYTES, _SHARE_OF_DATABASE * policy().max_database_mb * MEGABYTE)

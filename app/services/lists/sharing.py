"""A list's two links: one for pupils to practise it unseen, and one for a colleague to copy it.

Starting either again makes a new link, so that one which was stopped stays dead.
"""

from sqlalchemy import select

from app.services.lists import own_lists
from app.storage.database import db, transaction
from app.storage.models import OwnList
from app.storage.models.base import new_public_id


def set_practice_link(row: OwnList, is_shared: bool) -> None:
    with transaction():
        row.practice_id = (row.practice_id or new_public_id()) if is_shared else None


def set_copy_link(row: OwnList, is_shared: bool) -> None:
    with transaction():
        row.copy_id = (row.copy_id or new_public_id()) if is_shared else None


def shared_for_practice(practice_id: str) -> OwnList | None:
    return db.session.scalar(select(OwnList).filter_by(practice_id=practice_id))


def shared_for_copying(copy_id: str) -> OwnList | None:
    return db.session.scalar(select(OwnList).filter_by(copy_id=copy_id))


def take_copy(player_id: int, original: OwnList) -> tuple[OwnList, bool]:
    """The player's own list of these words, and whether it had to be made."""
    entries = own_lists.contents_of(original).entries
    if same := own_lists.list_with(player_id, original.language, entries):
        return same, False
    return own_lists.create_list(player_id, own_lists.settings_of(original), entries), True

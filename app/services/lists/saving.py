"""Saving new words as a list, just once however often the teacher goes back and saves again."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from app.sentences import sentence
from app.services.errors import Refused
from app.services.lists import own_lists
from app.services.lists.own_lists import ListSettings
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Draft, OwnList, Room
from app.words.word_list import Entry


def list_saved_from(draft: Draft) -> OwnList | None:
    saved = select(OwnList).filter_by(owner_id=draft.owner_id, public_id=draft.saved_list)
    return db.session.scalar(saved) if draft.saved_list else None


def has_moved_on(row: OwnList, draft: Draft) -> bool:
    """Whether the list has changes of its own, which saving its draft again would undo."""
    return row.version != draft.saved_version


def is_another_list(draft: Draft, entries: Sequence[Entry]) -> bool:
    """Whether the teacher has gone back to a saved draft's box to paste quite different words."""
    saved = list_saved_from(draft)
    if saved is None:
        return False
    words = {entry.word for entry in own_lists.contents_of(saved).entries}
    still_there = words & {entry.word for entry in entries}
    return has_moved_on(saved, draft) or 2 * len(still_there) < len(words)


def save_draft(draft: Draft, settings: ListSettings, entries: Sequence[Entry]) -> OwnList:
    settings, row = own_lists.with_title_checked(settings), list_saved_from(draft)
    if row is None:
        row = own_lists.create_list(draft.owner_id, settings, entries)
    elif has_moved_on(row, draft):
        reason = sentence(
            "These words were saved, and the list has been changed since. Open it to carry on."
        )
        raise Refused("version", reason)
    elif (settings, tuple(entries)) != _as_saved(row):
        own_lists.replace_list(row, settings, entries)
    _note_saved(draft, row)
    return row


def keep_rooms_words(
    owner_id: int, room: Room, settings: ListSettings, entries: Sequence[Entry], draft: Draft | None
) -> None:
    """Put a room's pasted words under My lists, unless they are there already."""
    if own_lists.list_with(owner_id, settings.language, entries):
        return
    settings = own_lists.with_title_checked(settings)
    earlier = list_saved_from(draft) if draft else None
    if draft and earlier and not has_moved_on(earlier, draft):
        row = save_draft(draft, replace(settings, title=settings.title or earlier.title), entries)
    else:
        # Nobody asked for this list, so it must not use up the words that rooms need.
        quotas.allow_words(owner_id, len(entries) + quotas.MOST_WORDS // 2)
        row = own_lists.create_list(owner_id, settings, entries)
        if draft:
            _note_saved(draft, row)
    if room.is_for_marks:  # The Teach page names her lists, and may be on the projector.
        with transaction():
            row.first_words = ""


def _as_saved(row: OwnList) -> tuple[ListSettings, tuple[Entry, ...]]:
    return own_lists.settings_of(row), own_lists.contents_of(row).entries


def _note_saved(draft: Draft, row: OwnList) -> None:
    with transaction():
        draft.saved_list, draft.saved_version = row.public_id, row.version

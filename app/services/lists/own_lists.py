"""My lists. Only a list's owner may read or change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import delete, select, update
from sqlalchemy.orm import undefer

from app.engine.languages import alphabet_for
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists import titles
from app.services.lists.word_table import TOO_MUCH
from app.services.media import uploads
from app.services.public_text import accept_title
from app.services.rooms.titles import first_words
from app.services.school import quotas
from app.services.voice import ahead
from app.services.voice.clips import Source
from app.storage.database import db, transaction
from app.storage.models import Draft, OwnList
from app.storage.wiping import wipe_deleted_rows
from app.words.reading import MAX_FILE_BYTES
from app.words.word_list import ClueMode, Entry, WordList


@dataclass(frozen=True)
class ListSettings:
    title: str
    language: str
    clue_mode: ClueMode
    shows_articles: bool


class ChangedElsewhere(Refused):
    def __init__(self) -> None:
        reason = sentence("This list was changed in another tab. Check it, and save again.")
        super().__init__("version", reason)


def own_lists(player_id: int | None) -> list[OwnList]:
    statement = select(OwnList).filter_by(owner_id=player_id).order_by(OwnList.id.desc())
    return list(db.session.scalars(statement))


def own_list(player_id: int | None, public_id: str) -> OwnList:
    row = db.session.scalar(select(OwnList).filter_by(owner_id=player_id, public_id=public_id))
    if row is None:
        raise NotFound
    return row


def contents_of(row: OwnList) -> WordList:
    return WordList(
        id=row.public_id,
        title=titles.plain_title(row),
        alphabet=alphabet_for(row.language),
        entries=tuple(Entry(*stored) for stored in row.entries),
        clue_mode=ClueMode(row.clue_mode),
        shows_articles=row.shows_articles,
    )


def settings_of(row: OwnList) -> ListSettings:
    return ListSettings(row.title, row.language, ClueMode(row.clue_mode), row.shows_articles)


def with_title_checked(settings: ListSettings) -> ListSettings:
    return replace(settings, title=accept_title(settings.title))


def list_with(owner_id: int, language: str, entries: Sequence[Entry]) -> OwnList | None:
    """The owner's list of just these entries, in any order, if there is one."""
    alike = select(OwnList).filter_by(owner_id=owner_id, language=language, size=len(entries))
    rows, wanted = db.session.scalars(alike.options(undefer(OwnList.entries))), set(entries)
    return next((row for row in rows if all(Entry(*it) in wanted for it in row.entries)), None)


def create_list(owner_id: int, settings: ListSettings, entries: Sequence[Entry]) -> OwnList:
    """Save a new list. Its title and entries are not checked here."""
    quotas.allow_list(owner_id, len(entries))
    row = OwnList(owner_id=owner_id, **_columns(settings, entries))
    with transaction():
        db.session.add(row)
        uploads.keep_copies(owner_id, entries)
    _prepare_clips(row)
    return row


def copy_list(owner_id: int, original: WordList) -> OwnList:
    settings = ListSettings(
        titles.stored_title_for_copy(original),
        original.alphabet.code,
        original.clue_mode,
        original.shows_articles,
    )
    return create_list(owner_id, settings, original.entries)


def replace_list(row: OwnList, settings: ListSettings, entries: Sequence[Entry]) -> None:
    """Save over a list, unless it has changed since it was loaded."""
    columns = _columns(settings, entries)
    # Making a list shorter is how space is freed, so that is never refused.
    if _characters_in(entries) > _characters_in(contents_of(row).entries):
        quotas.allow_words(row.owner_id, max(0, len(entries) - row.size))
    statement = update(OwnList).filter_by(id=row.id, version=row.version)
    with transaction():
        saved = statement.values(**columns, version=row.version + 1)
        if db.session.connection().execute(saved).rowcount == 0:
            raise ChangedElsewhere
        uploads.delete_unused(row.owner_id)
    db.session.expire(row)
    _prepare_clips(row)


def delete_list(row: OwnList) -> None:
    owner_id = row.owner_id
    with transaction():
        db.session.execute(delete(Draft).filter_by(owner_id=owner_id, saved_list=row.public_id))
        db.session.execute(delete(OwnList).filter_by(id=row.id))
        uploads.delete_unused(owner_id)
    wipe_deleted_rows()


def _characters_in(entries: Sequence[Entry]) -> int:
    return sum(len(text) for entry in entries for text in entry.as_stored)


def _prepare_clips(row: OwnList) -> None:
    ahead.prepare(Source(row.owner_id, list_id=row.id), contents_of(row), with_clues=True)


def _columns(settings: ListSettings, entries: Sequence[Entry]) -> dict[str, object]:
    if not entries:
        raise Refused("words", sentence("A list needs at least one word."))
    if _characters_in(entries) > MAX_FILE_BYTES:
        raise Refused("words", TOO_MUCH)
    with as_field_error("language"):
        language = alphabet_for(settings.language).code
    return {
        "title": settings.title,
        "language": language,
        "clue_mode": settings.clue_mode.value,
        "shows_articles": settings.shows_articles,
        "entries": [entry.as_stored for entry in entries],
        "size": len(entries),
        "first_words": first_words(entries),
    }

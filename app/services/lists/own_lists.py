"""My lists. Only a list's owner may read or change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import delete, select, update

from app.engine.languages import alphabet_for
from app.engine.text import tidy
from app.sentences import sentence
from app.services.errors import NotFound, Refused, as_field_error
from app.services.lists import titles
from app.services.public_text import accept_title
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import OwnList
from app.storage.models.base import new_public_id
from app.words.reading import UnreadableFile, read_exact_text
from app.words.spreadsheet import as_text
from app.words.word_list import ClueMode, Entry, WordList


@dataclass(frozen=True)
class ListSettings:
    title: str
    language: str
    clue_mode: ClueMode
    shows_articles: bool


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


def create_list(owner_id: int, settings: ListSettings, entries: Sequence[Entry]) -> OwnList:
    """Save `entries` as a new list. They are not checked again, so they must come from a reader."""
    return _insert(owner_id, _with_title_checked(settings), entries)


def copy_list(owner_id: int, original: WordList) -> OwnList:
    title = titles.stored_title_for_copy(original)
    return _insert(owner_id, _settings_of(original, title), original.entries)


def edit_list(
    row: OwnList, version: int, settings: ListSettings, rows: slice, typed: Sequence[Entry]
) -> None:
    """Put `typed` in place of `rows`, unless the list has changed since `version` was shown."""
    entries = list(contents_of(row).entries)
    entries[rows] = [Entry(tidy(entry.word), tidy(entry.clue)) for entry in typed]
    settings = _with_title_checked(settings)
    if not settings.title and titles.is_unnamed_copy(row):
        settings = replace(settings, title=row.title)
    _replace(row, version, settings, entries)


def add_words(row: OwnList, entries: Sequence[Entry]) -> int:
    """Add the entries whose words the list lacks, and say how many that was."""
    before = contents_of(row)
    known = {entry.word.lower() for entry in before.entries}
    new = [entry for entry in entries if entry.word.lower() not in known]
    _replace(row, row.version, _settings_of(before, row.title), [*before.entries, *new])
    return len(new)


def set_shared(row: OwnList, is_shared: bool) -> None:
    """Start or stop sharing. Starting again makes a new link, so the old one stays dead."""
    with transaction():
        row.practice_id = (row.practice_id or new_public_id()) if is_shared else None


def delete_list(row: OwnList) -> None:
    with transaction():
        db.session.execute(delete(OwnList).filter_by(id=row.id))


def _with_title_checked(settings: ListSettings) -> ListSettings:
    return replace(settings, title=accept_title(settings.title))


def _insert(owner_id: int, settings: ListSettings, entries: Sequence[Entry]) -> OwnList:
    quotas.allow_list(owner_id, len(entries))
    row = OwnList(owner_id=owner_id, **_columns(settings, entries))
    with transaction():
        db.session.add(row)
    return row


def _replace(row: OwnList, version: int, settings: ListSettings, entries: Sequence[Entry]) -> None:
    columns = _columns(settings, _checked(entries, settings.language))
    # Making a list shorter is how space is freed, so that is never refused.
    if _characters_in(entries) > _characters_in(contents_of(row).entries):
        quotas.allow_words(row.owner_id, max(0, len(entries) - row.size))
    statement = update(OwnList).filter_by(id=row.id, version=version)
    with transaction():
        saved = statement.values(**columns, version=version + 1)
        if db.session.connection().execute(saved).rowcount == 0:
            raise Refused("version", sentence("This list was changed in another tab."))


def _characters_in(entries: Sequence[Entry]) -> int:
    return sum(len(entry.word) + len(entry.clue) for entry in entries)


def _checked(entries: Sequence[Entry], language: str) -> tuple[Entry, ...]:
    """Refuse the whole edit if any row is unplayable, so that no row silently vanishes."""
    try:
        reading = read_exact_text(as_text(entries), language)
    except UnreadableFile as error:
        raise Refused("words", error.reason) from error
    for fault in reading.skipped:
        raise Refused(
            f"row-{fault.line}",
            sentence(
                "Line %(line)s, “%(text)s”: %(reason)s",
                line=str(fault.line),
                text=fault.text,
                reason=fault.reason,
            ),
        )
    return reading.entries


def _settings_of(word_list: WordList, title: str) -> ListSettings:
    return ListSettings(
        title, word_list.alphabet.code, word_list.clue_mode, word_list.shows_articles
    )


def _columns(settings: ListSettings, entries: Sequence[Entry]) -> dict[str, object]:
    if not entries:
        raise Refused("words", sentence("A list needs at least one word."))
    with as_field_error("language"):
        language = alphabet_for(settings.language).code
    return {
        "title": settings.title,
        "language": language,
        "clue_mode": settings.clue_mode.value,
        "shows_articles": settings.shows_articles,
        "entries": [entry.as_stored for entry in entries],
        "size": len(entries),
    }

"""Words on their way in: kept while the teacher checks how they were read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from pathlib import PurePath

from sqlalchemy import delete, select

from app.clock import utc_now
from app.engine.text import tidy
from app.services.errors import NotFound, Refused
from app.services.lists.draft_space import drafts_in_the_way
from app.services.lists.row_checks import check
from app.services.lists.word_table import WordTable
from app.services.public_text import MAX_TITLE_LENGTH
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Draft
from app.words.reading import Reading, UnreadableFile, read_word_list
from app.words.word_list import Entry

DRAFT_LIFE = timedelta(days=1)
# More than a preview has controls. Without a limit, made-up ones could grow a draft for ever.
_MOST_CHOICES = 20
_READINGS_REMEMBERED = 2
_LONGEST_FILENAME = 100


@dataclass(frozen=True)
class Source:
    """An upload, or, with no filename, pasted text."""

    content: bytes
    filename: str | None = None

    @classmethod
    def of(cls, draft: Draft) -> "Source":
        return cls(draft.content, draft.filename)

    @property
    def field(self) -> str:
        return "words" if self.filename is None else "file"

    @property
    def stem(self) -> str:
        return PurePath(self.filename or "").stem.replace("_", " ")[:MAX_TITLE_LENGTH]

    @property
    def readable(self) -> bytes | str:
        return self.content.decode() if self.filename is None else self.content


def upload(content: bytes, filename: str) -> Source:
    return Source(content, tidy(filename[-_LONGEST_FILENAME:]))


def read_words(source: Source, choices: Mapping[str, str]) -> Reading:
    try:
        return _remembered_reading(source, frozenset(choices.items()))
    except UnreadableFile as error:
        raise Refused(source.field, error.reason) from error


def keep_draft(
    owner_id: int,
    source: Source,
    choices: Mapping[str, str],
    fields: Mapping[str, str],
    reading: Reading | None = None,
) -> Draft:
    quotas.allow_teaching(owner_id)
    draft = Draft(
        owner_id=owner_id,
        content=source.content,
        filename=source.filename,
        choices=dict(choices),
        fields=dict(fields),
        reading=_words_only(reading),
    )
    in_the_way = drafts_in_the_way(owner_id, len(source.content))
    with transaction():
        db.session.execute(delete(Draft).where(Draft.id.in_(in_the_way)))
        db.session.add(draft)
    return draft


def change_source(
    draft: Draft, source: Source, choices: Mapping[str, str], reading: Reading
) -> None:
    """Put other text or another file in a draft, which keeps its corrections."""
    quotas.allow_teaching(draft.owner_id)
    in_the_way = drafts_in_the_way(draft.owner_id, len(source.content), replacing=draft.id)
    with transaction():
        db.session.execute(delete(Draft).where(Draft.id.in_(in_the_way)))
        draft.content, draft.filename = source.content, source.filename
        draft.choices, draft.reading = dict(choices), _words_only(reading)
        draft.created_at = utc_now()


def find_draft(player_id: int | None, public_id: str) -> Draft | None:
    return db.session.scalar(select(Draft).filter_by(owner_id=player_id, public_id=public_id))


def own_draft(player_id: int | None, public_id: str) -> Draft:
    draft = find_draft(player_id, public_id)
    if draft is None:
        raise NotFound
    return draft


def words_in(draft: Draft) -> Reading:
    return read_words(Source.of(draft), draft.choices)


def table_of(draft: Draft) -> WordTable:
    reading = words_in(draft)
    return WordTable(reading.entries, reading.skipped, draft.corrections)


def keep_corrections(draft: Draft, table: WordTable) -> None:
    corrections = table.stored_corrections() or None
    if corrections != draft.corrections:
        quotas.require_reserve()
        with transaction():
            draft.corrections = corrections


def words_to_save(draft: Draft) -> tuple[str, Sequence[Entry]]:
    """The language and the corrected entries. The file is read again only if it has to be."""
    if draft.reading is None or draft.corrections:
        language = words_in(draft).language
        return language, check(table_of(draft), language).to_save()
    return draft.reading["language"], [Entry(*it) for it in draft.reading["entries"]]


def reread_words(draft: Draft, choices: Mapping[str, str]) -> None:
    """Keep the teacher's choices, unless they make the file unreadable."""
    _keep_choices(draft, choices, read_words(Source.of(draft), choices))


def keep_fields(draft: Draft, fields: Mapping[str, str]) -> None:
    with transaction():
        draft.fields = dict(fields)


def discard_draft(draft: Draft) -> None:
    with transaction():
        db.session.execute(delete(Draft).filter_by(id=draft.id))


@lru_cache(maxsize=_READINGS_REMEMBERED)
def _remembered_reading(source: Source, choices: frozenset[tuple[str, str]]) -> Reading:
    """Cached because a long file takes seconds to read, and its preview is drawn straight after."""
    return read_word_list(source.readable, source.filename or "", dict(choices))


def _words_only(reading: Reading | None) -> dict[str, object] | None:
    """What is stored of a reading. Its reasons and warnings are sentences, which never are."""
    if reading is None:
        return None
    return {"language": reading.language, "entries": [it.as_stored for it in reading.entries]}


def _keep_choices(draft: Draft, choices: Mapping[str, str], reading: Reading | None) -> None:
    words = _words_only(reading)
    with transaction():
        draft.reading = words
        draft.choices = dict(list(choices.items())[-_MOST_CHOICES:])

"""Words on their way in: kept while the teacher checks how they were read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from pathlib import PurePath

from sqlalchemy import delete, select

from app.engine.text import tidy
from app.services.errors import NotFound, Refused
from app.services.lists.draft_space import drafts_in_the_way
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


def own_draft(player_id: int | None, public_id: str) -> Draft:
    draft = db.session.scalar(select(Draft).filter_by(owner_id=player_id, public_id=public_id))
    if draft is None:
        raise NotFound
    return draft


def words_in(draft: Draft) -> Reading:
    return read_words(Source.of(draft), draft.choices)


def words_to_save(draft: Draft) -> tuple[str, Sequence[Entry]]:
    """The language and the entries, without reading the file again."""
    if draft.reading is None:
        reading = words_in(draft)
        return reading.language, reading.entries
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

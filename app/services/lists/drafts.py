"""Words on their way in: kept while the teacher checks how they were read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from pathlib import PurePath

from sqlalchemy import delete, select

from app.engine.text import tidy
from app.services.errors import NotFound, Refused
from app.services.public_text import MAX_TITLE_LENGTH
from app.services.school import quotas
from app.storage.database import db, transaction
from app.storage.models import Draft
from app.words.reading import Reading, UnreadableFile, read_word_list
from app.words.reading.register import Register, read_register

DRAFT_LIFE = timedelta(days=1)
_DRAFTS_KEPT = 5
_READINGS_REMEMBERED = 3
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
    return Source(content, tidy(filename)[-_LONGEST_FILENAME:])


def read_words(source: Source, choices: Mapping[str, str]) -> Reading:
    try:
        return _remembered_reading(source, frozenset(choices.items()))
    except UnreadableFile as error:
        raise Refused(source.field, error.reason) from error


def read_names(source: Source, choices: Mapping[str, str]) -> Register:
    try:
        return read_register(source.readable, source.filename or "", choices)
    except UnreadableFile as error:
        raise Refused(source.field, error.reason) from error


def keep_draft(
    owner_id: int, source: Source, choices: Mapping[str, str], fields: Mapping[str, str]
) -> Draft:
    quotas.allow_teaching(owner_id)
    draft = Draft(
        owner_id=owner_id,
        content=source.content,
        filename=source.filename,
        choices=dict(choices),
        fields=dict(fields),
    )
    with transaction():
        db.session.add(draft)
        db.session.flush()
        _clear_old_drafts(owner_id)
    return draft


def own_draft(player_id: int | None, public_id: str) -> Draft:
    draft = db.session.scalar(select(Draft).filter_by(owner_id=player_id, public_id=public_id))
    if draft is None:
        raise NotFound
    return draft


def words_in(draft: Draft) -> Reading:
    return read_words(Source.of(draft), draft.choices)


def names_in(draft: Draft) -> Register:
    return read_names(Source.of(draft), draft.choices)


def reread_words(draft: Draft, choices: Mapping[str, str]) -> None:
    """Keep the teacher's choices, unless they make the file unreadable."""
    read_words(Source.of(draft), choices)
    with transaction():
        draft.choices = dict(choices)


def reread_names(draft: Draft, choices: Mapping[str, str]) -> None:
    read_names(Source.of(draft), choices)
    with transaction():
        draft.choices = dict(choices)


def keep_fields(draft: Draft, fields: Mapping[str, str]) -> None:
    with transaction():
        draft.fields = dict(fields)


def discard_draft(draft: Draft) -> None:
    with transaction():
        db.session.execute(delete(Draft).filter_by(id=draft.id))


@lru_cache(maxsize=_READINGS_REMEMBERED)
def _remembered_reading(source: Source, choices: frozenset[tuple[str, str]]) -> Reading:
    """Cached because a long file takes seconds to read, and each step of a preview needs it."""
    return read_word_list(source.readable, source.filename or "", dict(choices))


def _clear_old_drafts(owner_id: int) -> None:
    own = select(Draft.id).filter_by(owner_id=owner_id).order_by(Draft.id.desc())
    db.session.execute(delete(Draft).where(Draft.id.in_(own.offset(_DRAFTS_KEPT))))

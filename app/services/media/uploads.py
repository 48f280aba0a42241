"""Teachers' pictures and recordings, kept in the database with everything else of theirs."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select

from app.services.errors import NotFound
from app.storage.database import db
from app.storage.models import Upload
from app.words.word_list import Entry

_PREFIX = "upload-"


class Media(NamedTuple):
    content: bytes
    content_type: str


def is_upload(media_id: str) -> bool:
    return media_id.startswith(_PREFIX)


def read_upload(upload_id: str) -> Media:
    """Its bytes and type. The caller has decided who may have them."""
    any_copy = select(Upload.content, Upload.content_type).filter_by(id=upload_id).limit(1)
    found = db.session.execute(any_copy).first()
    if found is None:
        raise NotFound
    return Media(*found)


def owned_by(player_id: int | None) -> set[str]:
    return set(db.session.scalars(select(Upload.id).filter_by(owner_id=player_id)))


def keep_copies(owner_id: int, entries: Iterable[Entry]) -> None:
    """Give the owner these entries' uploads, which then outlast the originals. In a transaction."""
    wanted = {it for entry in entries for it in (entry.picture, entry.recording) if is_upload(it)}
    for upload_id in wanted and wanted - owned_by(owner_id):
        db.session.add(Upload(id=upload_id, owner_id=owner_id, **read_upload(upload_id)._asdict()))

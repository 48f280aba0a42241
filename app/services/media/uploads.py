"""Teachers' pictures and recordings, kept in the database with everything else of theirs."""

import hashlib
import re
from collections.abc import Iterable

from sqlalchemy import Text, cast, delete, func, insert, literal, or_, select, update
from sqlalchemy.orm import aliased

from app.services.errors import NotFound
from app.services.school import quotas
from app.storage.database import db
from app.storage.models import GameRow, OwnList, Room, RoomWord, Upload
from app.words.media import Media
from app.words.word_list import Entry

_PREFIX = "upload-"
_ID = re.compile(_PREFIX + "[0-9a-f]{32}")
_original = aliased(Upload)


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


def id_for(media: Media) -> str:
    return _PREFIX + hashlib.sha256(media.content).hexdigest()[:32]


def keep(owner_id: int, media: Media) -> None:
    """Call it in the transaction that gives the upload to a word."""
    if id_for(media) not in owned_by(owner_id):
        quotas.allow_teaching(owner_id)
        quotas.allow_upload(owner_id, len(media.content))
        db.session.add(Upload(id=id_for(media), owner_id=owner_id, **media._asdict()))


def keep_copies(owner_id: int, entries: Iterable[Entry], *, within_quota: bool = True) -> None:
    """Give the owner these entries' uploads, which then outlast the originals. In a transaction."""
    wanted = {it for entry in entries for it in (entry.picture, entry.recording) if is_upload(it)}
    missing = wanted - owned_by(owner_id) if wanted else None
    if missing:
        one_owner = select(func.min(_original.owner_id)).where(_original.id == Upload.id)
        originals = (Upload.id.in_(missing), Upload.owner_id == one_owner.scalar_subquery())
        if within_quota:
            size = select(func.sum(func.length(Upload.content))).where(*originals)
            quotas.allow_upload(owner_id, db.session.scalar(size) or 0)
        copies = select(Upload.id, literal(owner_id), Upload.content_type, Upload.content)
        columns = ["id", "owner_id", "content_type", "content"]
        db.session.execute(insert(Upload).from_select(columns, copies.where(*originals)))


def delete_unused(owner_id: int) -> None:
    """Delete those that none of the owner's lists and rooms has. Call it in a transaction."""
    owned = owned_by(owner_id)
    unused = owned - _in_use(owner_id) if owned else None
    if unused:
        db.session.execute(delete(Upload).where(Upload.owner_id == owner_id, Upload.id.in_(unused)))
        on_her_words = or_(GameRow.author_id == owner_id, GameRow.player_id == owner_id)
        for column in (GameRow.clue_picture, GameRow.recording):
            practice = update(GameRow).where(on_her_words, column.in_(unused))
            db.session.execute(practice.values({column: ""}))


def _in_use(owner_id: int) -> set[str]:
    """Lists are searched as text, which is far quicker than loading their entries."""
    of_list, of_word = cast(OwnList.entries, Text), RoomWord.picture + RoomWord.recording
    in_lists = select(of_list).where(OwnList.owner_id == owner_id, of_list.contains(_PREFIX))
    in_rooms = select(of_word).where(
        RoomWord.room_id == Room.id, Room.owner_id == owner_id, of_word.contains(_PREFIX)
    )
    texts = db.session.scalars(in_lists.union_all(in_rooms))
    return {upload_id for text in texts for upload_id in _ID.findall(text)}

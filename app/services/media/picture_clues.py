"""A picture clue is seen by whoever may see the word's written clue."""

from sqlalchemy import exists, select

from app.services.errors import NotFound
from app.services.media import uploads
from app.services.rooms import answer_visibility, words
from app.services.rooms.access import is_hosted_by
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import Room, RoomWord
from app.words.media import Media
from app.words.pictures import picture_path


def holds_clue_back(stored: StoredGame, *, shows_answer: bool) -> bool:
    return stored.clue_on_request and not (stored.game.asked_for_clue or shows_answer)


def of_board(stored: StoredGame, room: Room | None) -> Media:
    """For someone who may see this board."""
    shows_answer = answer_visibility.may_see_answer(room, stored)
    if holds_clue_back(stored, shows_answer=shows_answer):
        raise NotFound
    return read_picture(stored.clue_picture)


def of_rooms_word(room: Room, position: int) -> Media:
    """For the room's host, who may read all of its words."""
    entry = words.entries_at(room, [position] if position < room.word_count else []).get(position)
    return read_picture(entry.picture if entry else "")


def for_teacher(player_id: int | None, picture_id: str) -> Media:
    """Any shipped picture, one of the player's own, or one in a room that they host."""
    is_theirs = not uploads.is_upload(picture_id) or picture_id in uploads.owned_by(player_id)
    if not (is_theirs or _is_in_hosted_room(player_id, picture_id)):
        raise NotFound
    return read_picture(picture_id)


def read_picture(picture_id: str) -> Media:
    if shipped := picture_path(picture_id):
        return Media(shipped.read_bytes(), "image/svg+xml")
    return uploads.read_upload(picture_id)


def _is_in_hosted_room(player_id: int | None, upload_id: str) -> bool:
    hosted = select(Room.id).where(is_hosted_by(player_id))
    is_used = exists().where(RoomWord.room_id.in_(hosted), RoomWord.picture == upload_id)
    return bool(db.session.scalar(select(is_used)))

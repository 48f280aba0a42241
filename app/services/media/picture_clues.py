"""A picture clue is seen by whoever may see the word's written clue."""

from app.services.errors import NotFound
from app.services.media import uploads
from app.services.rooms import answer_visibility, words
from app.storage.games import StoredGame
from app.storage.models import Room
from app.words.media import Media
from app.words.pictures import picture_path


def holds_clue_back(stored: StoredGame, *, shows_answer: bool) -> bool:
    return stored.clue_on_request and not (stored.game.asked_for_clue or shows_answer)


def of_board(stored: StoredGame, room: Room | None) -> Media:
    """For someone who may see this board."""
    shows_answer = answer_visibility.may_see_answer(room, stored) if room else stored.game.is_over
    if holds_clue_back(stored, shows_answer=shows_answer):
        raise NotFound
    return read_picture(stored.clue_picture)


def of_rooms_word(room: Room, position: int) -> Media:
    """For the room's host, who may read all of its words."""
    entry = words.entries_at(room, [position] if position < room.word_count else []).get(position)
    return read_picture(entry.picture if entry else "")


def for_teacher(player_id: int | None, picture_id: str) -> Media:
    """Any shipped picture, or one of the player's own."""
    if uploads.is_upload(picture_id) and picture_id not in uploads.owned_by(player_id):
        raise NotFound
    return read_picture(picture_id)


def read_picture(picture_id: str) -> Media:
    if shipped := picture_path(picture_id):
        return Media(shipped.read_bytes(), "image/svg+xml")
    return uploads.read_upload(picture_id)

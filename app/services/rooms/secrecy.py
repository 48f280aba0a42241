"""When a room's word may be shown."""

from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Mode, Phase


def holds_answers_back(room: Room) -> bool:
    return room.is_for_marks and room.phase != Phase.CLOSED


def may_see_answer(room: Room, stored: StoredGame) -> bool:
    """A race's word is kept from everyone until it is closed for all."""
    is_still_raced = (
        room.mode == Mode.RACE and room.phase == Phase.OPEN and stored.word_index == room.word_index
    )
    return stored.game.is_over and not is_still_raced and not holds_answers_back(room)


def may_play_on(room: Room, stored: StoredGame) -> bool:
    """A loser who has not been told the word may keep guessing, unless it is for marks."""
    is_untold = stored.game.is_over and not may_see_answer(room, stored)
    return is_untold and not room.is_for_marks and not stored.game.is_uncovered

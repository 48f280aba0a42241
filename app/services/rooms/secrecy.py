"""When a room's word may be shown."""

from app.services.errors import Refused
from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Mode, Phase


def holds_answers_back(room: Room) -> bool:
    return room.is_for_marks and room.phase != Phase.CLOSED


def is_word_on_show(room: Room, position: int | None) -> bool:
    """Whether a word that the whole class was set is closed for all, and so may be projected."""
    is_open = room.phase == Phase.OPEN and position == room.word_index
    return room.mode != Mode.PACED and not is_open and not holds_answers_back(room)


def may_see_answer(room: Room, stored: StoredGame) -> bool:
    if not stored.game.is_over:
        return False
    if room.mode != Mode.PACED:
        return is_word_on_show(room, stored.word_index)
    # A board that closed unplayed is dealt again if the room reopens.
    return not holds_answers_back(room) and not stored.game.was_stopped_unplayed


def may_play_on(room: Room, stored: StoredGame) -> bool:
    """A race's loser, who has not been told the word, may keep guessing unless it is for marks."""
    is_untold = stored.game.is_over and not may_see_answer(room, stored)
    is_for_fun = room.mode == Mode.RACE and not room.is_for_marks
    return is_untold and is_for_fun and not stored.game.is_uncovered


def require_nothing_held_back(room: Room) -> None:
    """Before its words go into a room that would show them."""
    if holds_answers_back(room):
        raise Refused("words", "Close this room first, or the new one would give its answers away.")

"""When a room's word may be shown."""

from app.sentences import sentence
from app.services.errors import Refused
from app.services.rooms import words
from app.services.rooms.modes import mode_of
from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Phase

# `holds_answers_back`, for a query.
IS_OPEN_TEST = Room.is_for_marks & (Room.phase != Phase.CLOSED)


def holds_answers_back(room: Room) -> bool:
    return room.is_for_marks and room.phase != Phase.CLOSED


def holds_marks_back(room: Room) -> bool:
    """A pupil sees for themselves whether they have guessed a word, but not spelled it."""
    return room.marks_spelling and holds_answers_back(room)


def may_show(room: Room, position: int | None, *, was_stopped: bool = False) -> bool:
    """To someone whose own board at this word has ended."""
    is_out = mode_of(room).is_answer_out(room, position, was_stopped=was_stopped)
    return is_out and not holds_answers_back(room)


def may_see_answer(room: Room | None, stored: StoredGame) -> bool:
    """On any board. One that is in no room keeps nothing back once it has ended."""
    if room is None:
        return stored.game.is_over
    return stored.game.is_over and may_show(room, stored.word_index, was_stopped=stored.is_stopped)


def previous_word(room: Room) -> str:
    """The word before the class's open one, so that Next never skips its reveal."""
    position = room.last_word_index
    if room.phase != Phase.OPEN or position is None or not may_show(room, position):
        return ""
    return words.entry_at(room, position).word


def require_nothing_held_back(room: Room) -> None:
    """Before its words go into a room that would show them."""
    if holds_answers_back(room):
        reason = sentence("Close this room first, or the new one would give its answers away.")
        raise Refused("words", reason)

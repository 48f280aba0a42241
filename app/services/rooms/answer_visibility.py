"""When a room's word may be shown, and which words an open test keeps secret."""

from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.engine.languages import alphabet_for
from app.engine.word import Word
from app.sentences import sentence
from app.services.errors import Refused
from app.services.lists import own_lists
from app.services.rooms import timers, words
from app.services.rooms.modes import mode_of
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import OwnList, Room
from app.storage.models.rooms import Phase
from app.words.word_list import WordList

_STILL_TALKED_ABOUT = timedelta(days=7)


def holds_answers_back(room: Room) -> bool:
    return room.is_for_marks and room.phase != Phase.CLOSED


def may_show(room: Room, position: int | None, *, was_stopped: bool = False) -> bool:
    """To someone whose own board at this word has ended."""
    is_out = mode_of(room).is_answer_out(room, position, was_stopped=was_stopped)
    return is_out and not holds_answers_back(room)


def may_see_answer(room: Room, stored: StoredGame) -> bool:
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


def open_test_check(owner_id: int) -> Callable[[str, str], bool]:
    """Gives a function of a language and a word: is it in one of this teacher's open tests?"""
    tests = select(Room).filter_by(owner_id=owner_id, is_for_marks=True)
    secret: set[str] = set()
    for room in db.session.scalars(tests.where(Room.phase != Phase.CLOSED)).all():
        timers.bring_up_to_date(room)
        secret |= _spellings_in(room) if holds_answers_back(room) else set()
    return lambda language, word: bool(secret) and _bare(word, language) in secret


def lists_that_leak(room: Room) -> list[OwnList]:
    """For an open test: the host's lists that have a practice link and any of its words."""
    if not holds_answers_back(room):
        return []
    secret = _spellings_in(room)
    shared = (row for row in own_lists.own_lists(room.owner_id) if row.practice_id)
    return [row for row in shared if not secret.isdisjoint(_spellings(own_lists.contents_of(row)))]


def earlier_sittings(room: Room) -> list[Room]:
    """For an open test: the host's other tests, lately closed, that had any of its words."""
    if not holds_answers_back(room):
        return []
    secret = _spellings_in(room)
    tests = select(Room).filter_by(owner_id=room.owner_id, is_for_marks=True, phase=Phase.CLOSED)
    lately = db.session.scalars(tests.where(Room.closed_at > utc_now() - _STILL_TALKED_ABOUT)).all()
    return [other for other in lately if not secret.isdisjoint(_spellings_in(other))]


def _spellings_in(room: Room) -> set[str]:
    return _spellings(words.as_word_list(room, words.every_entry(room).values()))


def _spellings(word_list: WordList) -> set[str]:
    return {_bare(entry.word, word_list.alphabet.code) for entry in word_list.entries}


def _bare(word: str, language: str) -> str:
    """Without case, accents or articles: "le Chat" gives away "chat"."""
    return Word(word, alphabet_for(language), shows_articles=True).spelling

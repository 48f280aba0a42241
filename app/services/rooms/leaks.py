"""Where pupils could learn the answers of a room that is for marks."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.services.lists import own_lists
from app.services.rooms import contents, results, secrecy
from app.storage.database import db
from app.storage.models import OwnList, Room
from app.storage.models.rooms import Phase
from app.words.word_list import WordList

_STILL_TALKED_ABOUT = timedelta(days=7)


def shared_lists(room: Room) -> list[OwnList]:
    """The host's lists that have a practice link and any of the room's words."""
    if not secrecy.holds_answers_back(room):
        return []
    words = _words_of(room)
    shared = (row for row in own_lists.own_lists(room.owner_id) if row.practice_id)
    return [row for row in shared if not words.isdisjoint(_spellings(own_lists.contents_of(row)))]


def closed_tests(room: Room) -> list[Room]:
    """The host's other rooms for marks, lately closed, whose pupils have seen any of the words."""
    if not secrecy.holds_answers_back(room):
        return []
    words = _words_of(room)
    tests = select(Room).filter_by(owner_id=room.owner_id, is_for_marks=True, phase=Phase.CLOSED)
    lately = db.session.scalars(tests.where(Room.closed_at > utc_now() - _STILL_TALKED_ABOUT)).all()
    return [other for other in lately if not words.isdisjoint(_words_of(other))]


def _words_of(room: Room) -> set[str]:
    return _spellings(contents.as_word_list(room, results.room_words(room)))


def _spellings(word_list: WordList) -> set[str]:
    """Without case, accents or articles: "le Chat" gives away "chat"."""
    bare = replace(word_list, shows_articles=True)
    return {bare.word_of(entry).spelling for entry in bare.entries}

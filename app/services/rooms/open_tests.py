"""Keeping the words of a test secret while it is open, and warning of where they could leak."""

from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import ColumnElement, exists, or_, select

from app.clock import utc_now
from app.engine.languages import alphabet_for
from app.engine.word import word_from
from app.services.classes import teachers
from app.services.lists import own_lists
from app.services.rooms import words
from app.services.rooms.answer_visibility import IS_OPEN_TEST, holds_answers_back
from app.services.rooms.seats.seating import has_retry_waiting
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import CoTeacher, GameRow, OwnList, Room, Seat
from app.storage.models.rooms import Phase
from app.storage.models.seats import IS_IN_USE
from app.words.word_list import WordList

_STILL_TALKED_ABOUT = timedelta(days=7)


def secrecy_check(owner_id: int, already_sat: Room | None = None) -> Callable[[str, str], bool]:
    """Gives a function of a language and a word: is it in one of this teacher's open tests?

    A closed test counts too, for a week, until an absent pupil has caught up. So do her
    co-teachers' tests, since they choose her classes' revision too. One that starts later does
    not count yet: until then, its words are there to be learned.
    """
    is_theirs = or_(
        Room.owner_id.in_(teachers.owner_and_co_teachers(owner_id)),
        Room.class_id.in_(teachers.classes_taught_by(owner_id)),
    )
    tests = db.session.scalars(select(Room).where(IS_OPEN_TEST, is_theirs)).all()
    for room in tests:
        timers.bring_up_to_date(room)
    rooms = {room for room in tests if holds_answers_back(room) and not room.starts_later}
    rooms |= _tests_to_catch_up_on(is_theirs) - {already_sat}
    secret = {spelling for room in rooms for spelling in _spellings_in(room)}
    return lambda language, word: bool(secret) and not secret.isdisjoint(_bare(word, language))


def lists_that_leak(room: Room) -> list[OwnList]:
    """For an open test: its teachers' lists that have a practice link and any of its words."""
    if not holds_answers_back(room):
        return []
    secret = _spellings_in(room)
    co_teachers = select(CoTeacher.player_id).filter_by(class_id=room.class_id)
    is_theirs = or_(OwnList.owner_id == room.owner_id, OwnList.owner_id.in_(co_teachers))
    shared = db.session.scalars(select(OwnList).where(is_theirs, OwnList.practice_id.is_not(None)))
    return [row for row in shared if not secret.isdisjoint(_spellings(own_lists.contents_of(row)))]


def rooms_that_leak(room: Room) -> list[Room]:
    """For an open test: its class's other open rooms, which show answers, with any of its words."""
    if not holds_answers_back(room):
        return []
    secret = _spellings_in(room)
    others = select(Room).filter_by(class_id=room.class_id, has_register=True, is_for_marks=False)
    open_now = db.session.scalars(others.where(Room.phase != Phase.CLOSED)).all()
    return [other for other in open_now if not secret.isdisjoint(_spellings_in(other))]


def earlier_sittings(room: Room) -> list[Room]:
    """For an open test: the host's other tests, lately closed, that had any of its words."""
    if not holds_answers_back(room):
        return []
    secret = _spellings_in(room)
    tests = select(Room).filter_by(owner_id=room.owner_id, is_for_marks=True, phase=Phase.CLOSED)
    lately = db.session.scalars(tests.where(Room.closed_at > utc_now() - _STILL_TALKED_ABOUT)).all()
    return [other for other in lately if not secret.isdisjoint(_spellings_in(other))]


def _tests_to_catch_up_on(is_theirs: ColumnElement[bool]) -> set[Room]:
    """Lately closed, with a pupil who missed the sitting and has yet to finish their own."""
    was_there = exists().where(GameRow.seat_id == Seat.id, GameRow.retry_number == 0)
    absentees = select(Seat).join(Room).where(IS_IN_USE, Seat.retries_allowed > 0, ~was_there)
    is_lately = Room.active_at > utc_now() - _STILL_TALKED_ABOUT
    seats = db.session.scalars(absentees.where(Room.is_for_marks, is_theirs, is_lately))
    return {seat.room for seat in seats.all() if has_retry_waiting(seat)}


def _spellings_in(room: Room) -> set[str]:
    return _spellings(words.as_word_list(room, words.every_entry(room).values()))


def _spellings(word_list: WordList) -> set[str]:
    language = word_list.alphabet.code
    return {spelling for entry in word_list.entries for spelling in _bare(entry.word, language)}


def _bare(written: str, language: str) -> set[str]:
    """Each form, without case, accents or articles: "le Chat" gives away "chat(te)"."""
    word = word_from(written, alphabet_for(language), shows_articles=True)
    return {form.spelling for form in (word, *word.other_forms)}

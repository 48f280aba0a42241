"""Missed words, within one room or across a class's rooms.

A miss stands until the pupil next gets that word right there, and in the same way: a misspelling is
not put right by a guess. A dictation, which is the hardest, puts any miss right.

A word in an open test is held back, because revising it would give it away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, and_, bindparam, exists, func, or_, select
from sqlalchemy.orm import aliased

from app.engine.task import Task
from app.sentences import sentence
from app.services.errors import NotFound, Refused
from app.services.results import attempts, reports
from app.services.results.reports import Work
from app.services.rooms import answer_visibility, open_tests, words
from app.services.rooms.seats.seating import has_retry_waiting
from app.storage.database import db
from app.storage.models import AttemptRow, Pupil, Room, RoomWord, Seat
from app.storage.models.attempts import AttemptKind, Outcome
from app.storage.models.base import is_public_id
from app.storage.models.seats import IS_IN_USE
from app.words.word_list import Entry, WordList

PRACTICE_PREFIX = "missed-"
_HELD_SEAT = select(Seat).where(
    Seat.public_id == bindparam("seat_id"), Seat.player_id == bindparam("player_id"), IS_IN_USE
)

_later = aliased(AttemptRow)
_IS_PUT_RIGHT = exists().where(
    _later.pupil_id == AttemptRow.pupil_id,
    _later.is_miss == False,  # noqa: E712 - an equals sign lets the index be used
    _later.word_key == AttemptRow.word_key,
    or_(
        _later.kind == AttemptRow.kind,
        _later.kind == AttemptKind.DICTATION.value,
        and_(_later.kind == AttemptKind.SPELL.value, attempts.IS_SPELLING),
    ),
    _later.ended_at > AttemptRow.ended_at,
    _later.outcome == Outcome.WON.value,
    ~_later.is_void,
)
STANDING_MISSES = select(
    AttemptRow.word_key,
    func.count().label("times"),
    func.count(AttemptRow.pupil_id.distinct()).label("pupils"),
    func.count().filter(attempts.IS_SPELLING).label("misspellings"),
    func.max(AttemptRow.id).label("latest_id"),
).where(
    AttemptRow.is_miss == True,  # noqa: E712
    AttemptRow.kind != AttemptKind.SHARED.value,
    ~AttemptRow.is_void,
    ~_IS_PUT_RIGHT,
)


@dataclass(frozen=True)
class MissedWord:
    entry: Entry
    room: Room  # where it was last missed
    times: int = 1
    pupils: int = 1
    is_misspelled: bool = False


@dataclass(frozen=True)
class Missed:
    words: list[MissedWord]
    held_back: int


def of_pupils(
    owner_id: int, which: Sequence[ColumnElement[bool]], since_room_id: int, most: int
) -> Missed:
    """In that room and all later ones, most often missed first."""
    pupils = select(Pupil.id).where(*which)
    theirs = STANDING_MISSES.where(
        AttemptRow.pupil_id.in_(pupils), AttemptRow.room_id >= since_room_id
    )
    is_secret = open_tests.secrecy_check(owner_id)
    misses = db.session.execute(theirs.group_by(AttemptRow.word_key)).all()
    usable = [miss for miss in misses if not is_secret(*miss.word_key.split(":", 1))]
    worst = sorted(usable, key=lambda miss: (-miss.times, miss.word_key))[:most]
    sources = (
        select(AttemptRow.id, Room, *words.ENTRY_COLUMNS)
        .join(Room, Room.id == AttemptRow.room_id)
        .join(RoomWord, attempts.IS_ITS_WORD)
        .where(AttemptRow.id.in_([miss.latest_id for miss in worst]))
    )
    found = {at: (Entry(*columns), room) for at, room, *columns in db.session.execute(sources)}
    return Missed(
        [
            MissedWord(*found[miss.latest_id], miss.times, miss.pupils, miss.misspellings > 0)
            for miss in worst
        ],
        held_back=len(misses) - len(usable),
    )


def of_room(room: Room, everyone: Iterable[Work]) -> Missed:
    """What anyone missed there, in the listed order."""
    missed = {at for work in everyone for at, result in work.results.items() if result.is_missed}
    return at_positions(room, missed)


def of_seat(seat: Seat) -> Missed:
    """Only words that the pupil has been told, or practice would give an open one away."""
    room, missed = seat.room, set()
    if not has_retry_waiting(seat):
        results = reports.results_from(attempts.attempts_where(AttemptRow.seat_id == seat.id))
        for position, result in results.items():
            is_out = answer_visibility.may_show(room, position, was_stopped=result.was_stopped)
            if result.is_missed and is_out:
                missed.add(position)
    return at_positions(room, missed, already_sat=room)


def practice_list(player_id: int | None, list_id: str) -> WordList | None:
    """A seat's misses, for the browser that holds it. Old links name the seat with no prefix."""
    seat_id = list_id.removeprefix(PRACTICE_PREFIX)
    values = {"seat_id": seat_id, "player_id": player_id}
    seat = db.session.scalar(_HELD_SEAT, values) if player_id and is_public_id(seat_id) else None
    if seat is None and seat_id != list_id:
        raise NotFound
    if seat is None:
        return None
    entries = [missed.entry for missed in of_seat(seat).words]
    if not entries:
        raise Refused("list", sentence("You have no missed words to practise."))
    word_list = words.as_word_list(seat.room, entries)
    return replace(word_list, id=PRACTICE_PREFIX + seat_id, task=Task(seat.room.task))


def at_positions(room: Room, positions: set[int], already_sat: Room | None = None) -> Missed:
    """Those of a room's words that may be practised."""
    positions -= set(room.void_positions)
    if not positions:
        return Missed([], 0)
    is_secret = open_tests.secrecy_check(room.owner_id, already_sat)
    entries = words.entries_at(room, positions).values()
    usable = [MissedWord(it, room) for it in entries if not is_secret(room.language, it.word)]
    return Missed(usable, held_back=len(entries) - len(usable))

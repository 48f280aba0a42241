"""What a pupil may be shown of their own work in rooms: only words that they have been told."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import contains_eager

from app.services.classes.cards import needs_card_for
from app.services.errors import NotFound
from app.services.results import attempts, marks, reports
from app.services.results.marks import Mark
from app.services.rooms import answer_visibility, open_tests, words
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.seating import has_retry_waiting
from app.services.rooms.timing import deadlines, timers
from app.storage.database import db
from app.storage.models import AttemptRow, Pupil, Room, RoomWord, Seat
from app.storage.models.attempts import AttemptKind
from app.storage.models.seats import IS_IN_USE
from app.words.word_list import Entry, WordList


class WordMet(NamedTuple):
    entry: Entry
    is_missed: bool
    misspelling: str


class Work(NamedTuple):
    words: list[WordMet]
    held_back: int


def seat_of(player_id: int | None, pupil: Pupil, public_id: str) -> Seat:
    own = select(Seat).filter_by(pupil_id=pupil.id, public_id=public_id).where(IS_IN_USE)
    seat = db.session.scalar(own)
    if seat is None or needs_card_for(player_id, seat.room):
        raise NotFound
    timers.bring_up_to_date(seat.room)
    return seat


def marks_at(player_id: int | None, seats: Sequence[Seat]) -> dict[int | None, Mark]:
    """By seat id. There is none for a board that the class shared, or while marks are secret."""
    told = [
        seat
        for seat in seats
        if mode_of(seat.room).has_own_boards
        and not answer_visibility.holds_marks_back(seat.room)
        and not needs_card_for(player_id, seat.room)
    ]
    found = marks.marks_in([it.room for it in told], Seat.id.in_([it.id for it in told]))
    return {mark.seat_id: mark for mark in found}


def work_at(seat: Seat) -> Work:
    """In the listed order."""
    room, is_waiting = seat.room, has_retry_waiting(seat)
    results = reports.results_from(attempts.attempts_where(AttemptRow.seat_id == seat.id))
    met = {
        position: result
        for position, result in results.items()
        if result.go and result.go.was_met and position not in room.void_positions
    }
    is_secret = open_tests.secrecy_check(room.owner_id, already_sat=room)
    told, is_open = [], not deadlines.has_ended_for(seat)
    # The cheating host's words are not the room's own.
    for position, entry in ({} if room.is_cheat else words.entries_at(room, met)).items():
        result = met[position]
        is_out = answer_visibility.may_show(room, position, was_stopped=result.was_stopped)
        is_to_be_spelled = room.asks_spelling and result.spelling is None and is_open
        if (
            is_out
            and not (is_waiting or is_to_be_spelled)
            and not is_secret(room.language, entry.word)
        ):
            typed = result.spelling.typed if result.spelling and result.is_misspelled else ""
            told.append(WordMet(entry, result.is_missed, typed))
    return Work(told, held_back=0 if room.is_cheat else len(met) - len(told))


def missed_in_rooms(pupil: Pupil) -> list[tuple[Entry, WordList]]:
    """Every word that they have ever missed, the latest first. Some may be in an open test."""
    misses = (
        select(Seat, AttemptRow.word_index, attempts.IS_PLAYED_OUT, *words.ENTRY_COLUMNS)
        .select_from(AttemptRow)
        .join(Seat, Seat.id == AttemptRow.seat_id)
        .join(Seat.room)
        .join(RoomWord, attempts.IS_ITS_WORD)
        .options(contains_eager(Seat.room))
        .where(AttemptRow.pupil_id == pupil.id, AttemptRow.is_miss, ~AttemptRow.is_void)
        .where(AttemptRow.kind != AttemptKind.SHARED.value, ~Room.is_cheat, IS_IN_USE)
        .order_by(AttemptRow.id.desc())
    )
    is_waiting = cache(has_retry_waiting)
    return [
        (Entry(*columns), words.as_word_list(seat.room, []))
        for seat, position, was_played_out, *columns in db.session.execute(misses).all()
        if answer_visibility.may_show(seat.room, position, was_stopped=not was_played_out)
        and not is_waiting(seat)
    ]

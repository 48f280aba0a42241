"""A room's report: every go by every pupil. A download reads a few pupils at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import fmean

from sqlalchemy import ColumnElement, exists, or_, select
from sqlalchemy.orm import aliased

from app.engine.alphabet import Alphabet
from app.engine.languages import ENGLISH
from app.engine.ordering import alphabetical_key
from app.services.results import attempts, marks
from app.services.results.attempts import Attempt
from app.services.results.marks import Mark
from app.services.rooms import boards, words
from app.services.rooms.modes import mode_of
from app.services.rooms.seats.lookup import IS_REPORTED, seats_where
from app.services.rooms.timing import timers
from app.storage.database import db
from app.storage.models import AttemptRow, Room, Seat
from app.storage.models.attempts import Outcome

_SEATS_AT_A_TIME = 20
_MOST_WORDS_SHOWN_WHOLE = 60


class Flag(StrEnum):
    VISITOR = "visitor"
    REMOVED = "removed"
    RETRIED = "retried"
    CAUGHT_UP = "caught up"  # had their first go at a word when the teacher allowed it


@dataclass(frozen=True)
class Row:
    seat: Seat | None  # none for the class as a whole
    mark: Mark
    flags: list[Flag]


@dataclass
class Result:
    """One pupil's history with one word."""

    go: Attempt | None = None  # the one that counts. A dictation is also the spelling
    spelling: Attempt | None = None
    others: list[Attempt] = field(default_factory=list)

    @property
    def is_missed(self) -> bool:
        return any(attempt.is_miss for attempt in (self.go, self.spelling) if attempt)

    @property
    def is_misspelled(self) -> bool:
        return bool(self.spelling and self.spelling.typed and self.spelling.is_miss)

    @property
    def was_stopped(self) -> bool:
        return self.go is not None and self.go.was_cut_short

    def marked_in(self, room: Room) -> Attempt | None:
        return self.spelling if room.marks_spelling else self.go

    @property
    def flag(self) -> Flag | None:
        is_ended_retry = self.go and self.go.retry_number and not self.go.was_cut_short
        return _retry_flag(self.go.try_number) if self.go and is_ended_retry else None

    @property
    def history(self) -> list[tuple[Attempt, Attempt | None]]:
        """Each go that was begun or spelled, oldest first, with its spelling."""
        every = [it for it in (*self.others, self.go, self.spelling) if it]
        spelled = {it.retry_number: it for it in every if it.typed}
        goes = {it.retry_number: it for it in every if it.is_go}
        paired = [(goes[number], spelled.get(number)) for number in sorted(goes)]
        return [(go, it) for go, it in paired if it or go.outcome != Outcome.NOT_STARTED]


@dataclass(frozen=True)
class Work:
    row: Row
    results: dict[int, Result]  # by position; only words that they were dealt
    counted: list[Result]  # without void words

    @property
    def goes(self) -> list[Attempt]:
        return [result.go for result in self.counted if result.go]

    @property
    def wrong_guesses(self) -> int:
        return sum(go.wrong_guesses for go in self.goes)

    @property
    def hints(self) -> int:
        return sum(go.hints for go in self.goes)

    @property
    def spelled(self) -> int:
        return sum(result.spelling.is_won for result in self.counted if result.spelling)


@dataclass(frozen=True)
class WordSummary:
    position: int
    tried: int
    solved: int
    misspelled: int
    mean_wrong_guesses: float | None  # of those who made a guess


def flags_of(seats: Sequence[Seat]) -> dict[int, list[Flag]]:
    """What every page says beside a pupil's name or mark, by seat id."""
    flags = {seat.id: _own_flags(seat) for seat in seats}
    if retrying := [seat.id for seat in seats if seat.retries_allowed]:
        retries = (
            select(Seat.id, AttemptRow.try_number).join(AttemptRow).where(Seat.id.in_(retrying))
        )
        counted = retries.where(attempts.COUNTS_TOWARD_MARK, AttemptRow.retry_number > 0).distinct()
        for seat_id, try_number in db.session.execute(counted):
            flags[seat_id].add(_retry_flag(try_number))
    return {seat_id: [it for it in Flag if it in found] for seat_id, found in flags.items()}


def rows_of(room: Room) -> list[Row]:
    """In register order, and then the order of joining."""
    timers.bring_up_to_date(room)
    seats = seats_where(room, IS_REPORTED)
    flags = flags_of(seats)
    mark_of = {mark.seat_id: mark for mark in marks.marks_in([room])}
    rows = [Row(seat, mark_of[seat.id], flags[seat.id]) for seat in seats if seat.id in mark_of]
    if mode_of(room).has_own_boards:
        return rows
    # The class has a row of its own if any word was played with nobody on a device.
    whole_class = Row(None, marks.class_mark(room), [])
    if not any(seat.has_joined for seat in seats):
        return [whole_class]
    is_deserted = all(seat.is_removed for seat in seats if seat.has_joined)
    return [whole_class, *rows] if is_deserted or _has_unshared_word(room) else rows


def by_name(rows: Iterable[Row], alphabet: Alphabet) -> list[Row]:
    def place(row: Row) -> tuple[object, int]:
        name, number = (row.seat.name, row.seat.namesake_number) if row.seat else ("", 0)
        return alphabetical_key(name, alphabet), number

    return sorted(rows, key=place)


def everyone_in(room: Room, alphabet: Alphabet = ENGLISH) -> list[Work]:
    """By name, for a page that holds them all at once, and so may as well read them at once."""
    rows = by_name(rows_of(room), alphabet)
    return list(work_of(room, rows, at_a_time=max(len(rows), 1)))


def work_of(room: Room, rows: Sequence[Row], at_a_time: int = _SEATS_AT_A_TIME) -> Iterator[Work]:
    """A board that is still open is shown as far as it has got."""
    void = set(room.void_positions)
    open_goes = {stored.seat_id: attempts.attempt_at(stored) for stored in boards.open_in(room)}
    for start in range(0, len(rows), at_a_time):
        batch = rows[start : start + at_a_time]
        ended = _attempts_by_seat(room, batch)
        for row in batch:
            shares_board = row.seat is None or (row.seat.has_joined and row.seat.is_in_use)
            open_go = open_goes.get(row.mark.seat_id) or (
                open_goes.get(None) if shares_board else None
            )
            results = results_from(ended[row.mark.seat_id], open_go)
            yield Work(row, results, [it for at, it in results.items() if at not in void])


def results_from(ended: Iterable[Attempt], open_go: Attempt | None = None) -> dict[int, Result]:
    results: dict[int, Result] = defaultdict(Result)
    for attempt in ended:
        result = results[attempt.word_index]
        if not attempt.is_counted:
            result.others.append(attempt)
            continue
        if attempt.is_spelling:
            result.spelling = attempt
        if attempt.is_go:
            result.go = attempt
    if open_go and results[open_go.word_index].go is None:
        results[open_go.word_index].go = open_go
    return dict(sorted(results.items()))


def words_to_show(room: Room) -> words.Entries:
    """Of a long list, only those that were dealt or voided."""
    if room.word_count <= _MOST_WORDS_SHOWN_WHOLE:
        return words.every_entry(room)
    shown = words.dealt_entries(room) | words.entries_at(room, room.void_positions)
    return dict(sorted(shown.items()))


def hardest_first(everyone: Sequence[Work]) -> list[WordSummary]:
    met = defaultdict(list)
    of_pupils = {position for work in everyone if work.row.seat for position in work.results}
    for work in everyone:
        for position, result in work.results.items():
            # The class's own row stands in only for a word that no pupil was on a device for.
            if result.go and result.go.was_met and (work.row.seat or position not in of_pupils):
                met[position].append(result)
    return sorted(
        (_summary_of(position, results) for position, results in sorted(met.items())),
        key=lambda it: (
            (it.solved - it.misspelled) / it.tried,
            -it.misspelled,
            -(it.mean_wrong_guesses or 0),
        ),
    )


def _summary_of(position: int, results: Sequence[Result]) -> WordSummary:
    goes = [result.go for result in results if result.go]
    wrong_counts = [go.wrong_guesses for go in goes if go.guesses]
    return WordSummary(
        position,
        tried=len(goes),
        solved=sum(go.is_won for go in goes),
        misspelled=sum(result.is_misspelled for result in results),
        mean_wrong_guesses=fmean(wrong_counts) if wrong_counts else None,
    )


def _attempts_by_seat(room: Room, rows: Sequence[Row]) -> dict[int | None, list[Attempt]]:
    at_seats: ColumnElement[bool] = AttemptRow.seat_id.in_([it.seat.id for it in rows if it.seat])
    if any(row.seat is None for row in rows):
        at_seats = or_(at_seats, AttemptRow.seat_id.is_(None))
    by_seat = defaultdict(list)
    for attempt in attempts.attempts_where(AttemptRow.room_id == room.id, at_seats):
        by_seat[attempt.seat_id].append(attempt)
    return by_seat


def _own_flags(seat: Seat) -> set[Flag]:
    holds = {Flag.VISITOR: seat.is_visitor, Flag.REMOVED: seat.is_removed}
    return {flag for flag, is_so in holds.items() if is_so}


def _retry_flag(try_number: int) -> Flag:
    return Flag.RETRIED if try_number > 1 else Flag.CAUGHT_UP


def _has_unshared_word(room: Room) -> bool:
    share = aliased(AttemptRow)
    shared = select(share.word_index).join(Seat).where(Seat.room_id == room.id, IS_REPORTED)
    of_class = (AttemptRow.room_id == room.id, AttemptRow.seat_id.is_(None))
    unshared = exists().where(*of_class, AttemptRow.word_index.not_in(shared))
    return db.session.scalars(select(unshared)).one()

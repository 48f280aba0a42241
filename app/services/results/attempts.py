"""Attempts: one for each go at a word, written in the transaction that ends the go.

Writing needs the room's lock.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, delete, insert, or_, select, update

from app.clock import utc_now
from app.engine.game import Status
from app.engine.spelling.check import is_spelled_right
from app.services.rooms.seats.lookup import joined_seats
from app.storage.database import db
from app.storage.games import StoredGame
from app.storage.models import AttemptRow, Room, RoomWord, Seat
from app.storage.models.attempts import AttemptKind, Outcome

SPELLING_KINDS = (AttemptKind.SPELL.value, AttemptKind.DICTATION.value)
IS_SPELLING = or_(*(AttemptRow.kind == kind for kind in SPELLING_KINDS))
IS_WON = AttemptRow.outcome == Outcome.WON.value
IS_PLAYED_OUT = or_(IS_WON, AttemptRow.outcome == Outcome.LOST.value)
IS_TYPED = AttemptRow.typed != ""
# Every board has one go: its guessing, or else its dictation.
IS_GO = AttemptRow.kind != AttemptKind.SPELL.value
_ROOM_MARKS_SPELLING = (
    select(Room.marks_spelling).where(Room.id == AttemptRow.room_id).correlate(AttemptRow)
)
IS_OF_MARKED_KIND = _ROOM_MARKS_SPELLING.scalar_subquery() == IS_SPELLING
# The attempt at a word that a mark is made of.
COUNTS_TOWARD_MARK = and_(AttemptRow.is_counted, ~AttemptRow.is_void, IS_OF_MARKED_KIND)
IS_SOLVED = and_(COUNTS_TOWARD_MARK, IS_WON)
# Joins an attempt in a room to its word.
IS_ITS_WORD = and_(
    RoomWord.room_id == AttemptRow.room_id, RoomWord.position == AttemptRow.word_index
)


class Attempt(NamedTuple):
    """See AttemptRow."""

    seat_id: int | None
    word_index: int
    kind: str
    retry_number: int
    try_number: int
    outcome: str
    is_miss: bool
    is_counted: bool
    wrong_guesses: int
    hints: int
    guesses: list[tuple[str, bool]]
    typed: str
    seconds: float
    late_seconds: float
    started_at: datetime
    ended_at: datetime
    needs_copying: bool = False

    @property
    def is_go(self) -> bool:
        return self.kind != AttemptKind.SPELL

    @property
    def is_spelling(self) -> bool:
        return self.kind in SPELLING_KINDS

    @property
    def is_won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def was_cut_short(self) -> bool:
        return self.outcome in {Outcome.UNFINISHED, Outcome.NOT_STARTED}

    @property
    def was_met(self) -> bool:
        """Whether the pupil had their chance at the word, even if they made no guess."""
        return self.is_miss or self.outcome != Outcome.NOT_STARTED


ATTEMPT_COLUMNS = [getattr(AttemptRow, name) for name in Attempt._fields]
_READ = select(*ATTEMPT_COLUMNS).order_by(AttemptRow.id)
_WRITE = insert(AttemptRow).values(
    pupil_id=select(Seat.pupil_id).filter_by(id=bindparam("at_seat")).scalar_subquery()
)


def word_key(language: str, written: str) -> str:
    """The same for this word in every room and list."""
    return f"{language}:{written.lower()}"


def attempts_where(*conditions: ColumnElement[bool]) -> list[Attempt]:
    """Oldest first."""
    return [Attempt(*row) for row in db.session.execute(_READ.where(*conditions))]


def attempt_at(stored: StoredGame, *, had_their_chance: bool = False) -> Attempt:
    """The go on this board, so far. `had_their_chance` makes even an untouched board a miss."""
    game, outcome = stored.game, _outcome_of(stored)
    is_started = outcome is not Outcome.NOT_STARTED
    last_move_at = stored.moved_at or stored.started_at
    return Attempt(
        seat_id=stored.seat_id,
        word_index=stored.word_index or 0,
        kind=_kind_of(stored).value,
        retry_number=stored.retry_number,
        try_number=stored.try_number,
        outcome=outcome.value,
        is_miss=game.status is Status.LOST and (is_started or had_their_chance),
        is_counted=True,
        wrong_guesses=game.wrong_count,
        hints=game.hint_count,
        guesses=[(guess.text.replace(" ", ""), game.is_hit(guess)) for guess in game.guesses],
        typed=game.spelled or "",
        seconds=max(0, (last_move_at - stored.started_at).total_seconds()) if is_started else 0,
        late_seconds=stored.late_seconds,
        started_at=stored.started_at,
        ended_at=last_move_at,
    )


def record_boards(
    room: Room, ended: Iterable[StoredGame], *, was_set_for_all: bool = False
) -> None:
    """A shared board is recorded once for the class, and once for each pupil who is there."""
    goes = []
    for stored in ended:
        is_on_time = was_set_for_all and not stored.late_seconds
        attempt = attempt_at(stored, had_their_chance=is_on_time)
        if room.deadline_at and stored.is_stopped:
            # More days may let them finish it, so revision must not give it away.
            attempt = attempt._replace(is_miss=False)
        sharers = [] if stored.seat_id else joined_seats(room)
        goes.append((attempt, stored))
        goes += [(attempt._replace(seat_id=seat.id), stored) for seat in sharers]
    _write(room, goes)


def spelling_after(stored: StoredGame, typed: str) -> Attempt:
    """Of a word that was guessed. Nothing is typed by a pupil whom the teacher cuts short."""
    word, go = stored.game.word, attempt_at(stored)
    is_right = is_spelled_right(typed, word.written, word.alphabet)
    outcome = Outcome.WON if is_right else Outcome.LOST if typed else Outcome.NOT_STARTED
    return go._replace(
        kind=AttemptKind.SPELL.value,
        outcome=outcome.value,
        is_miss=outcome is Outcome.LOST,
        wrong_guesses=0,
        hints=0,
        guesses=[],
        typed=typed,
        seconds=0,
        started_at=go.ended_at,
        ended_at=utc_now(),
    )


def record_spelling(seat: Seat, stored: StoredGame, typed: str) -> None:
    _write(seat.room, [(spelling_after(stored, typed)._replace(seat_id=seat.id), stored)])


def withdraw(stored: StoredGame) -> None:
    """For a board that was stopped and goes on after all, so that its go has not ended."""
    db.session.execute(delete(AttemptRow).where(is_of_board(stored.seat_id, stored)))


def recount(seat_id: int | None, position: int | None) -> None:
    """Count a word's latest go and spelling. One given up at once replaces no finished go."""
    at_word = (AttemptRow.seat_id == seat_id, AttemptRow.word_index == position)
    counted: dict[str, Attempt] = {}
    for go in sorted(attempts_where(*at_word), key=lambda go: go.retry_number):
        earlier = counted.get(go.kind)
        if go.guesses or go.typed or earlier is None or earlier.was_cut_short:
            counted[go.kind] = go
    for kind, go in counted.items():
        of_kind = update(AttemptRow).where(*at_word, AttemptRow.kind == kind)
        db.session.execute(of_kind.values(is_counted=AttemptRow.retry_number == go.retry_number))


def is_of_board(seat_id: int | None, stored: StoredGame) -> ColumnElement[bool]:
    return and_(
        AttemptRow.seat_id == seat_id,
        AttemptRow.word_index == stored.word_index,
        AttemptRow.retry_number == stored.retry_number,
    )


def _kind_of(stored: StoredGame) -> AttemptKind:
    if not stored.game.rules.task.asks_guessing:
        return AttemptKind.DICTATION
    return AttemptKind.GUESS if stored.seat_id or stored.pupil_id else AttemptKind.SHARED


def _outcome_of(stored: StoredGame) -> Outcome:
    if stored.game.is_over and not stored.is_stopped:
        return Outcome(stored.game.status.value)
    return Outcome.UNFINISHED if stored.game.guesses else Outcome.NOT_STARTED


def _write(room: Room, goes: Sequence[tuple[Attempt, StoredGame]]) -> None:
    rows = [
        attempt._asdict()
        | {
            "room_id": room.id,
            "at_seat": attempt.seat_id,
            "word_key": word_key(room.language, stored.game.word.written),
            "is_void": attempt.word_index in room.void_positions,
            "needs_copying": attempt.is_spelling and attempt.is_miss,
        }
        for attempt, stored in goes
    ]
    if rows:
        db.session.flush()
        db.session.connection().execute(_WRITE, rows)
    for attempt, _ in goes:
        if attempt.retry_number:
            recount(attempt.seat_id, attempt.word_index)

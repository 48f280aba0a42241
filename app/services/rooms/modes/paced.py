"""Paced: each pupil works through the words alone, and asks for each."""

import random
from collections.abc import Collection, Sequence

from sqlalchemy import select

from app.sentences import sentence
from app.services.rooms import boards, dealing
from app.services.rooms.modes.base import Mode, Position
from app.services.rooms.seats.lookup import joined_seats
from app.services.rooms.timing import clock
from app.services.rooms.timing.deadlines import has_ended_for
from app.storage.games import StoredGame, games_where
from app.storage.models import GameRow, Room, Seat
from app.storage.models.rooms import Phase


class Paced(Mode):
    name = sentence("Paced")
    may_be_homework = True
    shuffles_for_each_pupil = True
    marks_unreached_words = True

    def start(self, room: Room) -> None:
        room.phase = Phase.OPEN
        self.deal_or_resume(room, joined_seats(room))

    def deal_or_resume(self, room: Room, seats: Sequence[Seat]) -> None:
        """Only a first word is dealt unasked, since dealing starts its timer."""
        newest, beginners = boards.newest_at_each(seats), []
        for seat in seats:
            stored = newest.get(seat.id)
            if dealing.retries_to_come(seat):
                if stored is None:
                    dealing.deal_retry(seat)
            elif stored is None and _is_open_to(seat):
                beginners.append(seat)
            elif stored and _is_unfinished(room, stored) and _is_open_to(seat):
                is_first = len(dealing.dealt_positions(seat)) == 1
                if stored.game.was_stopped_unplayed and not is_first:
                    boards.take_back(stored)
                else:
                    _carry_on(seat, stored)
        _deal_new_words(room, [(seat, ()) for seat in beginners])

    def deal_next(self, seat: Seat) -> None:
        if dealing.retries_to_come(seat):
            dealing.deal_retry(seat)
        elif _is_open_to(seat):
            if stopped := _board_to_carry_on(seat):
                _carry_on(seat, stopped)
            else:
                _deal_new_words(seat.room, [(seat, dealing.dealt_positions(seat))])

    def position_of(self, seat: Seat) -> Position:
        room, dealt = seat.room, dealing.dealt_positions(seat)
        total = room.word_count - len(set(room.void_positions) - dealt)
        return Position(len(dealt), total)

    def has_next_word(self, seat: Seat) -> bool:
        if super().has_next_word(seat):
            return True
        number, total = self.position_of(seat)
        return _is_open_to(seat) and (number < total or _board_to_carry_on(seat) is not None)

    def is_answer_out(self, room: Room, position: int | None, *, was_stopped: bool) -> bool:
        # A new deadline or extra days would take a stopped board up again.
        return not was_stopped

    def is_spelling_time(self, seat: Seat) -> bool:
        return _is_open_to(seat)

    def offers_retries(self, room: Room) -> bool:
        return True


def _is_open_to(seat: Seat) -> bool:
    return seat.room.phase == Phase.OPEN and not has_ended_for(seat)


def _board_to_carry_on(seat: Seat) -> StoredGame | None:
    """A board that was stopped, unless a retry has dealt its word again."""
    at_seat = GameRow.seat_id == seat.id
    retried = select(GameRow.word_index).where(at_seat, GameRow.retry_number > 0).correlate(None)
    stopped = games_where(at_seat, GameRow.is_stopped.is_(True), GameRow.word_index.not_in(retried))
    return next((stored for stored in stopped if _is_unfinished(seat.room, stored)), None)


def _is_unfinished(room: Room, stored: StoredGame) -> bool:
    return stored.is_stopped and stored.word_index not in room.void_positions


def _carry_on(seat: Seat, stopped: StoredGame) -> None:
    """Reopen the board. It gets no timer, because the pupil may not be there to see it start."""
    now = clock.room_time(seat.room)
    played_for = (stopped.moved_at or stopped.started_at) - stopped.started_at
    lives = dealing.lives_for(seat.room, seat)
    boards.take_up_again(stopped, lives, started_at=now - played_for, moved_at=now, due_at=None)


def _deal_new_words(room: Room, had_so_far: Sequence[tuple[Seat, Collection[int]]]) -> None:
    hands = [(seat, _next_position(seat, dealt)) for seat, dealt in had_so_far]
    dealing.deal(
        room,
        [(seat, position) for seat, position in hands if position is not None],
        clock.timer_from_now(room),
    )


def _next_position(seat: Seat, dealt: Collection[int]) -> int | None:
    """Picks the nth word that is left, and so looks only at those that are gone."""
    room = seat.room
    gone = sorted({*dealt, *room.void_positions})
    if len(gone) >= room.word_count:
        return None
    # Seeded, so that a board which is taken back is dealt again with the same word.
    dice = random.Random(f"{seat.public_id} {len(dealt)}")
    position = dice.randrange(room.word_count - len(gone)) if room.shuffles else 0
    for taken in gone:
        position += taken <= position
    return position

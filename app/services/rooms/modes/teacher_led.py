"""What Race and Together share: the class is on one word, which the teacher or a timer moves on."""

from abc import abstractmethod
from datetime import timedelta

from app.clock import utc_now
from app.services.rooms import boards
from app.services.rooms.modes.base import Mode, Position
from app.services.rooms.timing import clock
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase

REVEAL_TIME = timedelta(seconds=8)
COPYING_TIME = timedelta(seconds=25)
SPELLING_TIME = timedelta(seconds=45)


class TeacherLed(Mode):
    @abstractmethod
    def deal_word(self, room: Room) -> None: ...

    @abstractmethod
    def run_out_of_time(self, room: Room) -> None:
        """For a timer that ends while a word is open."""

    def start(self, room: Room) -> None:
        self._open(room, _first_counted(room, 0))

    def reveal(self, room: Room) -> None:
        if room.phase == Phase.OPEN:
            clock.resume(room)
            boards.stop(room, was_set_for_all=True)
            room.phase = Phase.REVEAL
            room.due_at = utc_now() + _time_between_words(room) if room.timer_seconds else None

    def move_on(self, room: Room) -> None:
        clock.resume(room)
        self.reveal(room)
        room.last_word_index = room.word_index
        self._open(room, next_position(room))

    def is_timer_due(self, room: Room) -> bool:
        return room.due_at is not None and not room.paused_at and room.due_at <= utc_now()

    def act_on_timer(self, room: Room) -> None:
        if room.phase == Phase.REVEAL:
            self.move_on(room)
        else:
            self.run_out_of_time(room)

    def word_in_play(self, room: Room) -> int | None:
        return room.word_index if room.phase in {Phase.OPEN, Phase.REVEAL} else None

    def position_of(self, seat: Seat) -> Position:
        return Position(seat.room.word_index + 1, seat.room.word_count)

    def is_answer_out(self, room: Room, position: int | None, *, was_stopped: bool) -> bool:
        return not (room.phase == Phase.OPEN and position == room.word_index)

    def is_spelling_time(self, seat: Seat) -> bool:
        return seat.room.phase == Phase.REVEAL

    def _open(self, room: Room, position: int | None) -> None:
        if position is None:
            self.close(room)
            return
        room.phase, room.word_index = Phase.OPEN, position
        room.word_opened_at, room.due_at = utc_now(), clock.timer_from_now(room)
        self.deal_word(room)


def next_position(room: Room) -> int | None:
    """None after the last word."""
    return _first_counted(room, room.word_index + 1)


def _time_between_words(room: Room) -> timedelta:
    if room.asks_guessing:
        return SPELLING_TIME if room.asks_spelling else REVEAL_TIME
    return REVEAL_TIME if room.is_for_marks else COPYING_TIME


def _first_counted(room: Room, start: int) -> int | None:
    void = set(room.void_positions)
    return next((at for at in range(start, room.word_count) if at not in void), None)

"""What every mode does, and how, unless it says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.clock import utc_now
from app.engine.errors import MoveRefused
from app.sentences import Sentence, sentence
from app.services.errors import NotFound
from app.services.rooms import boards, dealing
from app.services.rooms.access import locked_room
from app.services.rooms.boards import Move
from app.services.rooms.timing import clock
from app.storage.database import transaction
from app.storage.games import StoredGame, find_game, save_if_unchanged
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase

TOO_LATE = sentence("Too late: that word is closed.")


class Position(NamedTuple):
    """How far through the words a pupil is."""

    number: int
    total: int


class Mode(ABC):
    name: Sentence
    may_be_homework = False
    shuffles_for_each_pupil = False
    marks_unreached_words = False
    has_own_boards = True  # without them there are teams, but no marks or extras

    # The host's actions and the timers. The caller holds the room's lock.

    @abstractmethod
    def start(self, room: Room) -> None: ...

    def reveal(self, room: Room) -> None:
        """End the word that the class is on, if there is one."""
        return

    def move_on(self, room: Room) -> None:
        """Open the class's next word, if it shares one."""
        return

    def close(self, room: Room) -> None:
        clock.resume(room)
        self.reveal(room)
        boards.stop(room)
        room.phase, room.closed_at = Phase.CLOSED, utc_now()
        room.times_closed += 1
        room.due_at = room.next_deadline_at = None

    def count_votes(self, room: Room) -> None:
        return

    def skip_turn(self, room: Room) -> None:
        return

    def play_for_class(self, room: Room, game_id: str, move: Callable[[StoredGame], Move]) -> None:
        raise NotFound

    def is_timer_due(self, room: Room) -> bool:
        return False

    def act_on_timer(self, room: Room) -> None:
        return

    # Dealing. The caller holds the room's lock.

    @abstractmethod
    def deal_or_resume(self, room: Room, seats: Sequence[Seat]) -> None:
        """Give pupils who have come, or come back, the board that they should find."""

    def deal_next(self, seat: Seat) -> None:
        """For a pupil with no open board who asks for another."""
        if dealing.retries_to_come(seat):
            dealing.deal_retry(seat)

    # A pupil's moves. These take the lock if they need it, and may raise MoveRefused.
    # They return the board if it is known to be the current one still.

    def guess(self, seat: Seat, stored: StoredGame, typed: str) -> StoredGame | None:
        return self.move(seat, stored, lambda game: game.guess(typed))

    def move(self, seat: Seat, stored: StoredGame, move: Move) -> StoredGame | None:
        """Most moves end nothing, so they save one row and leave the room free for others."""
        room = seat.room
        self.require_open(room, stored)
        game = move(stored.game)
        if game.is_over == stored.game.is_over:
            with transaction():
                if saved := save_if_unchanged(stored, game):
                    return saved
        with locked_room(room, tell_pupils=False):
            if latest := find_game(stored.public_id):
                self.require_open(room, latest)
                boards.play(room, latest, move)
        return None

    def require_open(self, room: Room, stored: StoredGame) -> None:
        is_current = self.word_in_play(room) in {None, stored.word_index}
        if not stored.is_retry and (room.phase != Phase.OPEN or not is_current):
            raise MoveRefused(TOO_LATE)
        if room.paused_at:
            raise MoveRefused(sentence("The game is paused."))

    # Questions.

    def current_board(self, seat: Seat) -> StoredGame | None:
        return boards.newest_at(seat)

    def word_in_play(self, room: Room) -> int | None:
        """The position of the word that the whole class is on."""
        return None

    @abstractmethod
    def position_of(self, seat: Seat) -> Position: ...

    @abstractmethod
    def is_answer_out(self, room: Room, position: int | None, *, was_stopped: bool) -> bool:
        """Whether an ended board's answer is safe to show: nobody can still be asked for it."""

    @abstractmethod
    def is_spelling_time(self, seat: Seat) -> bool: ...

    def has_next_word(self, seat: Seat) -> bool:
        """Whether `deal_next` would give the pupil a board."""
        return bool(dealing.retries_to_come(seat))

    def may_play_on(self, room: Room, stored: StoredGame) -> bool:
        """Whether a pupil who has lost may keep guessing for fun."""
        return False

    def offers_retries(self, room: Room) -> bool:
        return False

    def vote_of(self, seat: Seat) -> str:
        return ""

"""Race: everyone guesses the same word at once, each on a board of their own."""

from collections.abc import Sequence

from app.sentences import sentence
from app.services.rooms import boards, dealing
from app.services.rooms.modes.teacher_led import TeacherLed
from app.services.rooms.seats.lookup import joined_seats
from app.services.rooms.timing import clock
from app.storage.games import StoredGame
from app.storage.models import Room, Seat
from app.storage.models.rooms import Phase


class Race(TeacherLed):
    name = sentence("Race")

    def deal_word(self, room: Room) -> None:
        dealing.deal(room, [(seat, room.word_index) for seat in joined_seats(room)], room.due_at)

    def deal_or_resume(self, room: Room, seats: Sequence[Seat]) -> None:
        for seat in seats:
            stored = self.current_board(seat)
            if room.phase != Phase.OPEN:
                if stored is None:
                    self.deal_next(seat)
            elif stored is None or stored.game.was_stopped_unplayed:
                if stored:
                    boards.take_back(stored)
                now = clock.room_time(room)
                late = (now - (room.word_opened_at or now)).total_seconds()
                dealing.deal(room, [(seat, room.word_index)], room.due_at, late_seconds=late)
            elif stored.is_stopped:
                due_at = dealing.with_extra_time(room.due_at, seat)
                boards.take_up_again(stored, dealing.lives_for(room, seat), due_at=due_at)

    def is_timer_due(self, room: Room) -> bool:
        """A word stays open for a pupil who has extra time, with nothing to do until that ends."""
        if not super().is_timer_due(room):
            return False
        playing = boards.open_in(room) if room.phase == Phase.OPEN else []
        return not playing or any(boards.is_overdue(room, stored) for stored in playing)

    def run_out_of_time(self, room: Room) -> None:
        boards.time_out_overdue(room)
        if not boards.open_in(room):
            self.reveal(room)

    def guess(self, seat: Seat, stored: StoredGame, typed: str) -> StoredGame | None:
        if self.may_play_on(seat.room, stored):
            return self.move(seat, stored, lambda game: game.play_on(typed))
        return super().guess(seat, stored, typed)

    def current_board(self, seat: Seat) -> StoredGame | None:
        """None for someone who was out of the room while its current word was dealt."""
        stored = boards.newest_at(seat)
        is_current = stored and self.word_in_play(seat.room) in {None, stored.word_index}
        return stored if is_current else None

    def may_play_on(self, room: Room, stored: StoredGame) -> bool:
        is_untold = not self.is_answer_out(room, stored.word_index, was_stopped=False)
        has_lost = stored.game.is_over and not stored.game.is_uncovered and not stored.is_stopped
        return has_lost and is_untold and room.asks_guessing and not room.is_for_marks

    def offers_retries(self, room: Room) -> bool:
        return room.phase == Phase.CLOSED

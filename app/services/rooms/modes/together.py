"""Together: one board for the class, played by votes, by teams in turn, or by the teacher."""

from collections import Counter
from collections.abc import Callable, Sequence

from sqlalchemy import select

from app.engine.errors import InvalidGuess, MoveRefused
from app.engine.game import MoveKind
from app.sentences import sentence
from app.services.errors import NotFound
from app.services.play import cheating_host
from app.services.rooms import boards, dealing
from app.services.rooms.boards import Move
from app.services.rooms.modes.teacher_led import TeacherLed
from app.services.rooms.seats.lookup import joined_seats
from app.services.rooms.timing import clock
from app.storage.database import db, transaction
from app.storage.games import StoredGame, find_game
from app.storage.models import Room, RoomWord, Seat
from app.storage.models.seats import IS_IN_USE
from app.storage.seats import change_seat


class Together(TeacherLed):
    name = sentence("Together")
    has_own_boards = False

    def start(self, room: Room) -> None:
        # If the lesson begins without devices, a team that has none is still there, calling out.
        room.skips_empty_teams = len(_teams_with_devices(room)) > 1
        super().start(room)

    def deal_word(self, room: Room) -> None:
        room.tally = {}
        dealing.deal(room, [(None, room.word_index)])

    def deal_or_resume(self, room: Room, seats: Sequence[Seat]) -> None:
        """The class's board is there already."""

    def reveal(self, room: Room) -> None:
        if boards.open_in(room):
            # Votes that were cast for this word must not carry over to the next.
            _end_turn(room)
        super().reveal(room)

    def run_out_of_time(self, room: Room) -> None:
        self.count_votes(room)

    def count_votes(self, room: Room) -> None:
        """With no votes, a team loses its turn, and a class gets more time."""
        voters = select(Seat.vote).filter_by(room_id=room.id, vote_turn=room.turn).where(IS_IN_USE)
        stored = boards.open_in(room)[0]
        # A vote may be for the letter that won the last count, or that a hint has since uncovered.
        taken = stored.game.found.union(move.text for move in stored.game.tries)
        untried = voters.where(Seat.vote.not_in(taken))
        votes = Counter(db.session.scalars(untried.order_by(Seat.vote))).most_common()
        room.tally = dict(votes)
        leaders = [letter for letter, count in votes if count == votes[0][1]]
        if len(leaders) == 1:
            self._play(room, stored, cheating_host.guess_move(stored, leaders[0]))
        elif leaders:
            room.is_tied, room.due_at = True, None
        else:
            _end_turn(room)

    def skip_turn(self, room: Room) -> None:
        room.tally = {}
        _end_turn(room)

    def play_for_class(self, room: Room, game_id: str, move: Callable[[StoredGame], Move]) -> None:
        """The host's own move, which is also how a tie is broken."""
        stored, was_tied = find_game(game_id), room.is_tied
        if stored is None or stored.room_id != room.id:
            raise NotFound
        self.require_open(room, stored)
        if self._play(room, stored, move(stored)) and not was_tied:
            room.tally = {}

    def guess(self, seat: Seat, stored: StoredGame, typed: str) -> StoredGame | None:
        """A vote, which replaces the pupil's earlier one. It names its turn, so needs no lock."""
        room = seat.room
        self.require_open(room, stored)
        move = stored.game.read(typed)
        if move.kind is not MoveKind.LETTER:
            raise InvalidGuess(sentence("Vote for one letter."))
        if seat.team != team_on_turn(room):
            raise MoveRefused(sentence("It is not your team’s turn."))
        if room.is_tied:
            raise MoveRefused(sentence("The vote is closed."))
        with transaction():
            change_seat(seat, vote=move.text, vote_turn=room.turn)
        return None

    def move(self, seat: Seat, stored: StoredGame, move: Move) -> StoredGame | None:
        raise MoveRefused(sentence("Only your teacher can do that."))

    def current_board(self, seat: Seat) -> StoredGame | None:
        return boards.newest_in(seat.room)

    def vote_of(self, seat: Seat) -> str:
        return seat.vote if seat.vote_turn == seat.room.turn else ""

    def _play(self, room: Room, before: StoredGame, move: Move) -> bool:
        """Returns whether the move used up the turn: a guess does; a clue or a hint does not."""
        game = boards.play(room, before, move).game
        if room.is_cheat:
            # The reveal and the report name the word that the cheater ended with.
            db.session.get_one(RoomWord, (room.id, room.word_index)).word = game.word.text
        if len(game.guesses) == len(before.game.guesses) and not game.is_over:
            return False
        if room.team_count:
            points = list(room.team_points)
            newly_found = game.found - before.game.found
            points[team_on_turn(room)] += sum(key in newly_found for key in game.word.keys)
            room.team_points = points
        _end_turn(room)
        if game.is_over:
            self.reveal(room)
        return True


def team_on_turn(room: Room) -> int:
    return room.turn % room.team_count if room.team_count else 0


def _teams_with_devices(room: Room) -> set[int]:
    return {seat.team for seat in joined_seats(room)} if room.team_count else set()


def _end_turn(room: Room) -> None:
    playing = _teams_with_devices(room) if room.skips_empty_teams else set()
    room.turn += 1
    while playing and team_on_turn(room) not in playing:
        room.turn += 1
    room.is_tied, room.due_at = False, clock.timer_from_now(room)

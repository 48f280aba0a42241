"""One board for the class: votes, teams' turns, and letters that the teacher presses."""

from collections import Counter
from collections.abc import Callable

from sqlalchemy import select

from app.engine.errors import InvalidGuess, MoveRefused
from app.engine.game import Game, MoveKind
from app.services.errors import NotFound
from app.services.play import cheating_host
from app.services.rooms import boards, dealing, phases
from app.services.rooms.access import changing
from app.storage.database import db
from app.storage.games import StoredGame, apply_move, find_game
from app.storage.models import Pupil, Room
from app.storage.models.rooms import Mode, Phase

_Move = Callable[[Game], Game]


def team_on_turn(room: Room) -> int:
    return room.turn % room.team_count if room.team_count else 0


def vote_of(room: Room, pupil: Pupil) -> str:
    return pupil.vote if pupil.vote_turn == room.turn else ""


def vote(room: Room, pupil: Pupil, stored: StoredGame, typed: str) -> None:
    """Replaces the pupil's earlier vote in this turn."""
    with changing(room, tell_pupils=False):
        move = _open_board(room, stored.public_id).game.read(typed)
        if move.kind is not MoveKind.LETTER:
            raise InvalidGuess("Vote for one letter.")
        if pupil.team != team_on_turn(room):
            raise MoveRefused("It is not your team’s turn.")
        if room.is_tied:
            raise MoveRefused("The vote is closed.")
        pupil.vote, pupil.vote_turn = move.text, room.turn


def play_for_class(room: Room, game_id: str, move_for: Callable[[StoredGame], _Move]) -> None:
    """The host's own move, which is also how a tie is broken."""
    with changing(room):
        stored = _open_board(room, game_id)
        was_tied = room.is_tied
        if _play(room, stored, move_for(stored)) and not was_tied:
            room.tally = {}


def count_votes(room: Room, turn: int | None) -> None:
    with changing(room):
        if _is_on_turn(room, turn) and not room.is_tied:
            count_votes_now(room)


def skip_turn(room: Room, turn: int | None) -> None:
    with changing(room):
        if _is_on_turn(room, turn):
            room.tally = {}
            _end_turn(room)


def count_votes_now(room: Room) -> None:
    """Needs the room's lock. With no votes, a team loses its turn, and a class gets more time."""
    voters = select(Pupil.vote).filter_by(room_id=room.id, vote_turn=room.turn, is_removed=False)
    votes = Counter(db.session.scalars(voters.order_by(Pupil.vote))).most_common()
    room.tally = dict(votes)
    leaders = [letter for letter, count in votes if count == votes[0][1]]
    if len(leaders) == 1:
        stored = boards.open_games(room)[0]
        _play(room, stored, cheating_host.guess_move(stored, leaders[0]))
    elif leaders:
        room.is_tied, room.due_at = True, None
    else:
        _end_turn(room)


def _is_on_turn(room: Room, turn: int | None) -> bool:
    """The page says which turn it showed, so that a double click cannot act on two."""
    is_live = room.mode == Mode.TOGETHER and room.phase == Phase.OPEN and not room.paused_at
    return is_live and turn in {None, room.turn}


def _open_board(room: Room, game_id: str) -> StoredGame:
    stored = find_game(game_id)
    if stored is None or stored.room_id != room.id or stored.pupil_id:
        raise NotFound
    boards.require_open(room, stored)
    return stored


def _play(room: Room, before: StoredGame, move: _Move) -> bool:
    """Returns whether the move used up the turn: a guess does; a clue or a hint does not."""
    game = apply_move(before, move).game
    if room.is_cheat:
        # The reveal and the report name the word that the cheater ended with.
        dealing.room_word(room, room.word_index).word = game.word.text
    if len(game.guesses) == len(before.game.guesses) and not game.is_over:
        return False
    if room.team_count:
        points = list(room.team_points)
        newly_found = game.found - before.game.found
        points[team_on_turn(room)] += sum(key in newly_found for key in game.word.spelling)
        room.team_points = points
    _end_turn(room)
    if game.is_over:
        phases.end_word(room)
    return True


def _end_turn(room: Room) -> None:
    phases.pass_turn(room)
    room.is_tied, room.due_at = False, boards.timer_from_now(room)

"""Playing a game, wherever its word came from."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.engine.resending import SentMove
from app.sentences import Sentence, sentence
from app.services.classes.practice import boards, records
from app.services.errors import NotFound
from app.services.play import cheating_host, hints
from app.services.rooms import play
from app.storage.database import transaction
from app.storage.games import StoredGame, apply_move, find_game
from app.storage.models import Seat
from app.storage.players import lock_player
from app.storage.totals import keep_totals, recount_ranked_games


@dataclass(frozen=True)
class Turn:
    """A game as it now stands; the player's seat, if it is in a room; and why a move was free."""

    stored: StoredGame
    seat: Seat | None = None
    refusal: Sentence | str = ""
    current_board: StoredGame | None = None  # of the seat, if the move has shown which it is


def own_game(player_id: int | None, public_id: str) -> Turn:
    stored = find_game(public_id) if player_id else None
    if stored and stored.room_id:
        return Turn(stored, play.seat_at_board(player_id, stored))
    if stored and stored.pupil_id:
        boards.require_own(player_id, stored)
    elif stored is None or stored.player_id != player_id:
        raise NotFound
    return Turn(stored)


def guess(player_id: int | None, public_id: str, sent: SentMove) -> Turn:
    turn = own_game(player_id, public_id)
    if seat := turn.seat:
        turn = _in_room(turn, lambda: play.guess(seat, turn.stored, sent.typed))
    else:
        turn = _alone(turn.stored, cheating_host.guess_move(turn.stored, sent.typed))
    is_vote = seat is not None and turn.stored.seat_id is None
    return turn if is_vote else _as_first_answered(turn, sent)


def ask_for_clue(player_id: int | None, public_id: str) -> Turn:
    return make_move(own_game(player_id, public_id), Game.ask_for_clue)


def take_hint(player_id: int | None, public_id: str, sent: SentMove) -> Turn:
    turn = own_game(player_id, public_id)
    if turn.seat and not turn.seat.room.allows_hints:
        return Turn(turn.stored, turn.seat, sentence("Hints are off in this room."))
    return _as_first_answered(make_move(turn, hints.hint_move(turn.stored, sent)), sent)


def give_up(player_id: int | None, public_id: str, sent: SentMove) -> Turn:
    return _as_first_answered(make_move(own_game(player_id, public_id), Game.give_up), sent)


def was_made(public_id: str, sent: SentMove) -> bool:
    """Whether a move was refused only because an earlier copy of it had been played."""
    latest = find_game(public_id)
    return latest is not None and sent.was_made_in(latest.game)


def make_move(turn: Turn, move: Callable[[Game], Game]) -> Turn:
    if seat := turn.seat:
        return _in_room(turn, lambda: play.move(seat, turn.stored, move))
    return _alone(turn.stored, move)


def _as_first_answered(turn: Turn, sent: SentMove) -> Turn:
    is_copy = turn.refusal and was_made(turn.stored.public_id, sent)
    return replace(turn, refusal="") if is_copy else turn


def _in_room(turn: Turn, act: Callable[[], StoredGame | None]) -> Turn:
    try:
        return Turn(turn.stored, turn.seat, current_board=act())
    except MoveRefused as refusal:
        return Turn(turn.stored, turn.seat, refusal.reason)


def _alone(stored: StoredGame, move: Callable[[Game], Game]) -> Turn:
    try:
        with transaction():
            if stored.pupil_id:
                stored = records.apply_and_record(stored, move)
            else:
                stored = _with_scores_kept(apply_move(stored, move))
    except MoveRefused as refusal:
        # Read again, in case it was another tab's move that made this one a repeat.
        return Turn(find_game(stored.public_id) or stored, refusal=refusal.reason)
    return Turn(stored)


def _with_scores_kept(stored: StoredGame) -> StoredGame:
    if stored.player_id is None or stored.list_id is None:
        return stored
    if stored.game.is_over and stored.is_ranked:
        lock_player(stored.player_id)
        recount_ranked_games(stored.player_id)
    if stored.totals is None:
        lock_player(stored.player_id)
        return keep_totals(stored)
    return stored

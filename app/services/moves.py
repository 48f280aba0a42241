"""Playing a game, wherever its word came from."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.services.errors import NotFound
from app.storage.database import transaction
from app.storage.games import StoredGame, find_own_game, save_moves
from app.storage.players import lock_player
from app.storage.totals import recount_ranked_games


@dataclass(frozen=True)
class Turn:
    """The game as it now stands and, if the move did not count, why not."""

    stored: StoredGame
    refusal: str = ""


def own_game(player_id: int | None, public_id: str) -> StoredGame:
    stored = find_own_game(player_id, public_id) if player_id else None
    if stored is None:
        raise NotFound
    return stored


def guess(player_id: int | None, public_id: str, typed: str) -> Turn:
    return _play(player_id, public_id, lambda game: game.guess(typed))


def ask_for_clue(player_id: int | None, public_id: str) -> Turn:
    return _play(player_id, public_id, Game.ask_for_clue)


def give_up(player_id: int | None, public_id: str) -> Turn:
    return _play(player_id, public_id, Game.give_up)


def _play(player_id: int | None, public_id: str, move: Callable[[Game], Game]) -> Turn:
    # Each retry means that another move was saved, and a game has only so many, so this ends.
    while True:
        stored = own_game(player_id, public_id)
        try:
            game = move(stored.game)
        except MoveRefused as refusal:
            return Turn(stored, str(refusal))
        if _save(stored, game):
            return Turn(replace(stored, game=game))


def _save(stored: StoredGame, game: Game) -> bool:
    with transaction():
        saved = save_moves(stored, game)
        if saved and game.is_over and stored.is_ranked:
            lock_player(stored.player_id)
            recount_ranked_games(stored.player_id)
    return saved

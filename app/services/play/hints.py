"""Hints, which uncover a letter of the word for a life."""

from collections.abc import Callable

from app.engine.game import Game
from app.engine.resending import SentMove
from app.services.play import cheating_host
from app.storage.games import StoredGame


def hint_move(stored: StoredGame, sent: SentMove) -> Callable[[Game], Game]:
    """A guess that is sent twice is refused as a repeat, but a hint would be taken twice."""
    take_hint = cheating_host.hint_move(stored)
    return lambda game: game if sent.was_made_in(game) else take_hint(game)

"""Telling a move that was sent again from a new one.

A form says how many moves its page had seen. If the same move has been made since then, its answer
was lost or this is a late copy. A request that does not say is always a new move.
"""

from dataclasses import dataclass, replace

from app.engine.errors import MoveRefused
from app.engine.game import Game, MoveKind


@dataclass(frozen=True)
class SentMove:
    moves_seen: int | None = None
    kind: MoveKind | None = None  # none for a guess, whose kind depends on what was typed
    typed: str = ""

    def was_made_in(self, game: Game) -> bool:
        if self.moves_seen is None:
            return False
        since = game.moves[self.moves_seen :]
        if self.kind:
            return any(move.kind is self.kind for move in since)
        try:
            guess = replace(game, moves=game.moves[: self.moves_seen]).read(self.typed)
        except MoveRefused:
            return False
        # The board speaks of the latest guess, so one that others have followed is just a repeat.
        return guess in since and guess == game.tries[-1]

"""The coach, who weighs each guess of a finished game against the built-in dictionary."""

from app.engine import review
from app.engine.game import Game
from app.services.errors import NotFound
from app.storage.games import StoredGame
from app.words.lexicons import builtin_lexicon, has_builtin_lexicon


def has_dictionary(game: Game) -> bool:
    """Whether there is a dictionary that is written with the game's keys."""
    return has_builtin_lexicon(game.word.alphabet.code) and not game.word.alphabet.patterns


def notes_on(stored: StoredGame) -> list[review.CoachNote]:
    """A note for each guess. A room's game has none, as others may still be guessing its word."""
    lexicon = builtin_lexicon(stored.game.word.alphabet.code)
    if (
        lexicon is None
        or not has_dictionary(stored.game)
        or stored.room_id
        or not stored.game.is_over
    ):
        raise NotFound
    return review.coach(stored.game, lexicon)

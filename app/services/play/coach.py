"""The coach, who weighs each guess of a finished game against the built-in dictionary."""

from app.engine import review
from app.services.errors import NotFound
from app.services.play.hints import has_dictionary
from app.storage.games import StoredGame
from app.words.lexicons import builtin_lexicon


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

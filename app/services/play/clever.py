"""Moves and reviews that need a dictionary.

It is always the built-in one, never a list, so none of this can give a teacher's words away.
"""

import secrets
from collections.abc import Callable

from app.engine import cheater, review
from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.engine.guesser import next_letter
from app.engine.view import PlayerView
from app.engine.word import Word
from app.services.errors import NotFound, Refused
from app.storage.games import StoredGame
from app.words.builtin import GRADED_LIST_IDS
from app.words.lexicons import builtin_lexicon, has_builtin_lexicon


def guessing(stored: StoredGame, typed: str) -> Callable[[Game], Game]:
    """The move that a guess is, against this game's host."""
    lexicon = builtin_lexicon(stored.game.word.alphabet.code) if stored.is_cheat else None
    if lexicon is None:
        return lambda game: game.guess(typed)
    return lambda game: cheater.cheat(game, typed, lexicon, secrets.choice)


def has_dictionary(game: Game) -> bool:
    return has_builtin_lexicon(game.word.alphabet.code)


def with_hint(game: Game) -> Game:
    lexicon = builtin_lexicon(game.word.alphabet.code)
    if lexicon is None:
        raise MoveRefused(f"There are no hints in {game.word.alphabet.name}.")
    return game.take_hint(lambda after: next_letter(PlayerView.of(after), lexicon))


def require_cheatable(list_id: str) -> None:
    if list_id not in GRADED_LIST_IDS:
        raise Refused("opponent", "The cheating host plays only with Easy, Medium or Hard English.")


def stand_in_for(word: Word) -> Word:
    """A cheater's opening word: as long as the fair one would have been."""
    lexicon = builtin_lexicon(word.alphabet.code)
    return (
        cheater.opening_stand_in(lexicon, len(word.spelling), secrets.choice) if lexicon else word
    )


def cheaters_hand(stored: StoredGame) -> list[review.Dodge]:
    is_shown = stored.is_cheat and stored.game.is_over
    lexicon = builtin_lexicon(stored.game.word.alphabet.code) if is_shown else None
    return review.cheaters_hand(stored.game, lexicon) if lexicon else []


def coach(stored: StoredGame) -> list[review.CoachNote]:
    """Not for a room's game, whose word others may still be guessing."""
    lexicon = builtin_lexicon(stored.game.word.alphabet.code)
    if lexicon is None or stored.room_id or not stored.game.is_over:
        raise NotFound
    return review.coach(stored.game, lexicon)

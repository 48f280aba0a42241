"""The host who swaps words to dodge a player's guesses.

It swaps among the built-in dictionary's words, never a list's, so it gives no teacher's word away.
"""

import secrets
from collections.abc import Callable

from app.engine import cheater, review
from app.engine.game import Game
from app.engine.lexicon import Lexicon
from app.engine.word import Word
from app.sentences import sentence
from app.services.errors import Refused
from app.storage.games import StoredGame
from app.words.builtin import GRADED_LIST_IDS
from app.words.lexicons import builtin_lexicon


def require_cheatable(list_id: str, says_words: bool) -> None:
    if says_words:
        reason = sentence("The cheating host keeps changing its word, so it cannot say it.")
        raise Refused("say", reason)
    if list_id not in GRADED_LIST_IDS:
        reason = sentence("The cheating host plays only with an Easy, Medium or Hard list.")
        raise Refused("opponent", reason)


def stand_in_for(word: Word) -> Word:
    """The word that the host pretends to start with: one as long as `word`."""
    lexicon = builtin_lexicon(word.alphabet.code)
    if lexicon is None:
        return word
    return cheater.opening_stand_in(lexicon, len(word.spelling), secrets.choice)


def guess_move(stored: StoredGame, typed: str) -> Callable[[Game], Game]:
    """The move that plays a guess: dodged if this game's host cheats, and fairly if not."""
    lexicon = _words_to_swap_among(stored)
    if lexicon is None:
        return lambda game: game.guess(typed)
    return lambda game: cheater.cheat(game, typed, lexicon, secrets.choice)


def hint_move(stored: StoredGame) -> Callable[[Game], Game]:
    lexicon = _words_to_swap_among(stored)
    if lexicon is None:
        return Game.take_hint
    return lambda game: cheater.give_hint(game, lexicon, secrets.choice)


def cheaters_hand(stored: StoredGame) -> list[review.Dodge]:
    """How the host dodged each guess. Empty until the game is over, and for a fair game."""
    lexicon = _words_to_swap_among(stored) if stored.game.is_over else None
    return review.cheaters_hand(stored.game, lexicon) if lexicon else []


def _words_to_swap_among(stored: StoredGame) -> Lexicon | None:
    return builtin_lexicon(stored.game.word.alphabet.code) if stored.is_cheat else None

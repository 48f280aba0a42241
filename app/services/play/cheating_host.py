"""The host who swaps words to dodge a player's guesses.

It swaps among the built-in dictionary's words, never a list's, so it gives no teacher's word away.
"""

import secrets
from collections.abc import Callable

from app.engine import cheater, review
from app.engine.game import Game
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
        reason = sentence("The cheating host plays only with Easy, Medium or Hard English.")
        raise Refused("opponent", reason)


def stand_in_for(word: Word) -> Word:
    """The word that the host pretends to start with: one as long as `word`."""
    lexicon = builtin_lexicon(word.alphabet.code)
    if lexicon is None:
        return word
    return cheater.opening_stand_in(lexicon, len(word.spelling), secrets.choice)


def guess_move(stored: StoredGame, typed: str) -> Callable[[Game], Game]:
    """The move that plays a guess: dodged if this game's host cheats, and fairly if not."""
    lexicon = builtin_lexicon(stored.game.word.alphabet.code) if stored.is_cheat else None
    if lexicon is None:
        return lambda game: game.guess(typed)
    return lambda game: cheater.cheat(game, typed, lexicon, secrets.choice)


def cheaters_hand(stored: StoredGame) -> list[review.Dodge]:
    """How the host dodged each guess. Empty until the game is over, and for a fair game."""
    is_shown = stored.is_cheat and stored.game.is_over
    lexicon = builtin_lexicon(stored.game.word.alphabet.code) if is_shown else None
    return review.cheaters_hand(stored.game, lexicon) if lexicon else []

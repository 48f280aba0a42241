"""Hints, which cost a life and name a good letter to try.

The letter comes from the built-in dictionary, never a list, so it gives no teacher's word away.
"""

from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.engine.guesser import next_letter
from app.engine.view import PlayerView
from app.sentences import sentence
from app.words.lexicons import builtin_lexicon, has_builtin_lexicon


def has_dictionary(game: Game) -> bool:
    """Whether the game's language has the dictionary that hints and the coach need."""
    return has_builtin_lexicon(game.word.alphabet.code)


def with_hint(game: Game) -> Game:
    alphabet = game.word.alphabet
    lexicon = builtin_lexicon(alphabet.code)
    if lexicon is None:
        raise MoveRefused(sentence("There are no hints in %(language)s.", language=alphabet.name))
    return game.take_hint(lambda after: next_letter(PlayerView.of(after), lexicon))

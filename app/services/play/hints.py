"""Hints, which cost a life and name a good letter to try.

The letter comes from the built-in dictionary, never a list, so it gives no teacher's word away.
The dictionary knows no pattern tiles, so a game with those is told its first hidden tile.
"""

from app.engine.errors import MoveRefused
from app.engine.game import Game
from app.engine.guesser import next_letter
from app.engine.view import PlayerView
from app.sentences import sentence
from app.words.lexicons import builtin_lexicon, has_builtin_lexicon


def has_dictionary(game: Game) -> bool:
    """Whether there is a dictionary that is written with the game's keys, as the coach needs."""
    return has_builtin_lexicon(game.word.alphabet.code) and not game.word.alphabet.patterns


def has_hints(game: Game) -> bool:
    return has_dictionary(game) or bool(game.word.alphabet.patterns)


def with_hint(game: Game) -> Game:
    alphabet = game.word.alphabet
    if alphabet.patterns:
        return game.take_hint(_first_hidden_key)
    lexicon = builtin_lexicon(alphabet.code)
    if lexicon is None:
        raise MoveRefused(sentence("There are no hints in %(language)s.", language=alphabet.name))
    return game.take_hint(lambda after: next_letter(PlayerView.of(after), lexicon))


def _first_hidden_key(game: Game) -> str:
    return next(key for key in game.word.keys if key not in game.found)

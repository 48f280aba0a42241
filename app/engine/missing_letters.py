"""A word with some of its letters missing, which is a game that is partly played."""

from zlib import crc32

from app.engine.game import Game, Move, MoveKind, Rules
from app.engine.giveaways import Answers
from app.engine.word import Word

_SHARE_MISSING = 1 / 3


def with_letters_missing(word: Word, answers: Answers) -> Game:
    """About a third are missing, and more if the rest would spell an answer: "rain" in "rain_o_".

    They are the same each time, so that a sheet matches the answers that are printed later.
    """
    keys = word.keys
    # Keys go from the end of this list: patterns first, and the word's first letter last.
    shown = sorted(
        dict.fromkeys(keys),
        key=lambda key: (len(key) > 1, key != keys[0], crc32((key + word.spelling).encode())),
    )
    while True:
        shown.pop()
        game = Game(word, Rules(), tuple(Move(MoveKind.LETTER, key) for key in shown))
        is_enough = sum(key not in shown for key in keys) >= len(keys) * _SHARE_MISSING
        if not shown or (is_enough and not answers.are_in(game.mask)):
            return game

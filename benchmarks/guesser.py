"""How often each strategy wins with 6 lives: python -m benchmarks.guesser [DICT]"""

import random
import time
from collections import Counter

from app.engine.analysis import play_out
from app.engine.game import Game, Rules, Status
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.strategies import STRATEGIES, Strategy, most_words
from app.engine.view import PlayerView
from app.engine.word import Word
from app.terminal.tables import table
from benchmarks.common import finish, plain_words

UNKNOWN_WORDS = 1000
SHORT = range(3, 9)


def score(lexicon: Lexicon, strategy: Strategy) -> list[str | int]:
    """Every word is played, so this is a count and not an estimate."""
    started = time.process_time()
    lost: Counter[int] = Counter()
    misses = 0
    for length in lexicon.lengths:
        start = lexicon.position(PlayerView("_" * length))
        for end in play_out(start, strategy):
            lost[length] += 0 if end.lives else end.count
            misses += (start.lives - end.lives) * end.count
    return [
        f"{1 - lost.total() / len(lexicon):.2%}",
        lost.total(),
        *(lost[length] for length in SHORT),
        f"{misses / len(lexicon):.3f}",
        f"{time.process_time() - started:.1f}",
    ]


def unknown_words(words: list[str]) -> None:
    """Play words that were taken out of the guesser's dictionary."""
    unknown = random.Random(1).sample(words, min(UNKNOWN_WORDS, len(words) // 2))
    known = set(words).difference(unknown)
    lexicon = Lexicon(known, ENGLISH)
    order = [letter for letter, _ in Counter("".join(sorted(known))).most_common()]
    games = [Game(Word(word, ENGLISH), Rules()) for word in unknown]
    for name, ended in {
        "the guesser": [finish(game, Game.guess, lexicon, most_words) for game in games],
        "commonest letters first": [in_order(game, order) for game in games],
    }.items():
        wins = sum(game.status is Status.WON for game in ended)
        print(f"{len(games):,} words outside the dictionary, {name}: {wins / len(games):.1%}")


def in_order(game: Game, letters: list[str]) -> Game:
    for letter in letters:
        game = game if game.is_over else game.guess(letter)
    return game


def main() -> None:
    words = plain_words()
    lexicon = Lexicon(words, ENGLISH)
    headings = ["Strategy", "Won", "Lost", *(f"of {n}" for n in SHORT), "Mean misses", "CPU s"]
    print(table(headings, ([name, *score(lexicon, it)] for name, it in STRATEGIES.items())), "\n")
    unknown_words(words)


if __name__ == "__main__":
    main()

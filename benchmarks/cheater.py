"""Misses forced, summed over lengths 3 to 12: python -m benchmarks.cheater [DICT]"""

from dataclasses import replace
from random import Random
from statistics import mean

from app.engine.cheater import cheat, opening_stand_in, possible_stand_ins
from app.engine.game import MAX_LIVES, Game, Rules
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.strategies import STRATEGIES, Strategy
from app.engine.word import Word
from app.terminal.tables import table
from benchmarks.common import finish, plain_words

LENGTHS = range(3, 13)
SEEDS = range(20)


def forced(lexicon: Lexicon, strategy: Strategy, seed: int | None) -> int:
    """With no seed, the host is the textbook one."""
    choose = Random(seed or 0).choice

    def host(game: Game, letter: str) -> Game:
        if seed is None:
            return keep_largest_family(game, letter, lexicon)
        return cheat(game, letter, lexicon, choose)

    words = [opening_stand_in(lexicon, n, choose) for n in LENGTHS if n in lexicon.lengths]
    games = (finish(Game(word, Rules(MAX_LIVES)), host, lexicon, strategy) for word in words)
    return sum(game.wrong_count for game in games)


def keep_largest_family(game: Game, letter: str, lexicon: Lexicon) -> Game:
    """Of equal families, it prefers the miss."""
    largest = max(possible_stand_ins(game, lexicon).replies(letter), key=lambda it: it.count)
    return replace(game, word=Word(largest.texts[0], lexicon.alphabet)).guess(letter)


def main() -> None:
    lexicon = Lexicon(plain_words(), ENGLISH)
    rows: list[list[str | int]] = []
    for name, strategy in STRATEGIES.items():
        totals = [forced(lexicon, strategy, seed) for seed in SEEDS]
        textbook = forced(lexicon, strategy, None)
        rows.append([name, textbook, min(totals), f"{mean(totals):.1f}", max(totals)])
    print(table(["Guesser", "Largest family", "Cheater: least", "mean", "most"], rows))
    print(f"\n{len(SEEDS)} seeds, {MAX_LIVES} lives")


if __name__ == "__main__":
    main()

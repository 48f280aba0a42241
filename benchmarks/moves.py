"""The CPU time of each call that a page waits for: python -m benchmarks.moves [DICT]

Nothing is warmed up, so the slowest calls include building the indexes that they need.
"""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import median
from typing import ParamSpec, TypeVar

from app.engine.cheater import cheat, opening_stand_in
from app.engine.game import Game, Rules
from app.engine.guesser import next_letter
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.review import cheaters_hand, coach
from app.engine.solver import solve
from app.engine.view import PlayerView
from app.engine.word import accept_word
from app.terminal.tables import table
from benchmarks.common import BUILT_IN, plain_words

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

GAMES = 150
STRANGERS = [
    "Zzyzx",
    "Jack-in-the-box",
    "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch",
    "The quick brown fox jumps over the lazy dog, and Sphinx of black quartz judges",
    "xq zj vk qw jx kz wq fz xj qk zv jq xw kq vz qj zx wj kx qv jz xk zq vj wx qz",
]
dice = Random(1)
milliseconds: dict[str, list[float]] = defaultdict(list)


def timed(
    call: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    started = time.process_time()
    result = call(*args, **kwargs)
    milliseconds[call.__name__].append(1000 * (time.process_time() - started))
    return result


def any_guess(view: PlayerView, lexicon: Lexicon) -> str:
    """Half sound and half wild, to reach positions that a good player never would."""
    hint = timed(next_letter, view, lexicon)
    return hint if dice.random() < 0.5 else dice.choice(view.untried(ENGLISH))


def any_rules() -> Rules:
    return Rules(dice.choice([3, 6, 6, 10, 26]), vowel_help=dice.random() < 0.2)


def play_fair(word: str, rules: Rules, lexicon: Lexicon) -> None:
    game = Game(accept_word(word), rules)
    while not game.is_over:
        view = PlayerView.of(game)
        timed(solve, view.mask, "".join(view.missed), lexicon)
        game = game.guess(any_guess(view, lexicon))
    timed(coach, game, lexicon)


def play_cheater(lexicon: Lexicon) -> None:
    game = Game(timed(opening_stand_in, lexicon, None, dice.choice), any_rules())
    while not game.is_over:
        game = timed(cheat, game, any_guess(PlayerView.of(game), lexicon), lexicon, dice.choice)
    timed(cheaters_hand, game, lexicon)


def compare_with_a_scan(words: list[str], lexicon: Lexicon) -> None:
    view, pattern = PlayerView("_a__e_", frozenset("st")), re.compile("[^aest]a[^aest]{2}e[^aest]")

    def by_bitsets() -> list[int]:
        return list(lexicon.position(view).hits().values())

    def by_regex_scan() -> list[int]:
        fitting = list(filter(pattern.fullmatch, words))
        counts = (sum(key in word for word in fitting) for key in view.untried(ENGLISH))
        return sorted(filter(None, counts), reverse=True)

    for _ in range(50):
        assert timed(by_bitsets) == timed(by_regex_scan)


def main() -> None:
    words = plain_words(BUILT_IN)
    lexicon = timed(Lexicon, words, ENGLISH)
    for word in dice.sample(words, GAMES):
        play_fair(word, any_rules(), lexicon)
        play_cheater(lexicon)
    for word in STRANGERS:
        play_fair(word, Rules(26), lexicon)
    compare_with_a_scan(words, lexicon)
    rows = [(it, len(ms), f"{median(ms):.2f}", f"{max(ms):.1f}") for it, ms in milliseconds.items()]
    print(table(["Call", "Calls", "Median ms", "Slowest ms"], rows))
    ratio = median(milliseconds["by_regex_scan"]) / median(milliseconds["by_bitsets"])
    print(f"\nBitsets count the letters {ratio:.0f} times as fast as a scan.")


if __name__ == "__main__":
    main()

"""The guesser and the cheater on each built-in dictionary: python -m benchmarks.languages"""

from random import Random

from app.engine.game import Game, Rules, Status
from app.engine.lexicon import Lexicon
from app.engine.strategies import STRATEGIES, Strategy, most_words
from app.engine.word import Word
from app.terminal.tables import table
from app.words.builtin import DICTIONARY_LANGUAGES
from app.words.lexicons import builtin_words, read_builtin_lexicon
from benchmarks.cheater import forced
from benchmarks.common import finish

SAMPLE = 2000
SEEDS = range(5)


def win_rate(words: list[str], lexicon: Lexicon, strategy: Strategy) -> str:
    games = (Game(Word(word, lexicon.alphabet), Rules()) for word in words)
    wins = sum(finish(game, Game.guess, lexicon, strategy).status is Status.WON for game in games)
    return f"{wins / len(words):.2%}"


def measure(language: str) -> list[str | int]:
    """The textbook guesser takes the letter in most words, and its host the largest family."""
    lexicon = read_builtin_lexicon(language)
    words = Random(1).sample(builtin_words(language), SAMPLE)
    totals = [forced(lexicon, most_words, seed) for seed in SEEDS]
    return [
        language,
        len(lexicon),
        win_rate(words, lexicon, most_words),
        win_rate(words, lexicon, STRATEGIES["best"]),
        forced(lexicon, most_words, None),
        f"{min(totals)} to {max(totals)}",
    ]


if __name__ == "__main__":
    headings = ["", "Words", "Textbook wins", "Best wins", "Textbook forces", "Cheater forces"]
    print(table(headings, map(measure, DICTIONARY_LANGUAGES)))

"""The guesser and cheater on built-in dictionaries: python -m benchmarks.languages [CODE...]"""

import sys

from app.engine.strategies import STRATEGIES, most_words
from app.terminal.tables import table
from app.words.builtin import DICTIONARY_LANGUAGES
from app.words.lexicons import read_builtin_lexicon
from benchmarks.cheater import forced
from benchmarks.guesser import score

SEEDS = range(3)


def measure(language: str) -> list[str | int]:
    """The textbook guesser takes the letter in most words, and its host the largest family."""
    lexicon = read_builtin_lexicon(language)
    totals = [forced(lexicon, most_words, seed) for seed in SEEDS]
    return [
        language,
        len(lexicon),
        score(lexicon, most_words)[0],
        score(lexicon, STRATEGIES["best"])[0],
        forced(lexicon, most_words, None),
        f"{min(totals)} to {max(totals)}",
    ]


if __name__ == "__main__":
    headings = ["", "Words", "Textbook wins", "Best wins", "Textbook forces", "Cheater forces"]
    print(table(headings, map(measure, sys.argv[1:] or DICTIONARY_LANGUAGES)))

"""Ways to pick a letter. Each takes a position that has words in it."""

import math
from collections.abc import Callable

from app.engine.lookahead import safest_letter
from app.engine.position import Position

Strategy = Callable[[Position], str]


def most_occurrences(position: Position) -> str:
    """The letter written most often among the words: `banana` counts three times for a."""

    def occurrences(letter: str) -> int:
        return sum((position.words & here).bit_count() for here in position.shelf.places[letter])

    return max(position.untried, key=occurrences)


def most_words(position: Position) -> str:
    """The letter that is likeliest to hit."""
    return next(iter(position.hits()))


def most_information(position: Position) -> str:
    """The letter whose reply has the most entropy; among equals, the likeliest to hit."""

    def doubt_left(letter: str) -> float:
        missed, families = position.shelf.split(position.words, letter)
        sizes = (words.bit_count() for words in (missed, *families) if words)
        # Rounded, so that equal sums are a tie however the floating point falls.
        return round(math.fsum(size * math.log2(size) for size in sizes), 9)

    return min(position.hits(), key=doubt_left)


STRATEGIES: dict[str, Strategy] = {
    "occurrences": most_occurrences,
    "words": most_words,
    "entropy": most_information,
    "best": safest_letter,
}
DEFAULT_STRATEGY = "best"

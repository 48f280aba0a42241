"""Choosing a letter by playing ahead, and counting the words that each choice would lose."""

from contextlib import suppress

from app.engine.position import Position
from app.engine.search import OutOfWork, Search

_WORK = 120_000
_EVERY_LETTER = 99
# How many of the likeliest letters each round tries now, and how many at every later move.
# The first round only plays "most words" out to the end; the last is an exact search.
_ROUNDS = ((3, 1), (4, 2), (6, 4), (_EVERY_LETTER, _EVERY_LETTER))


def safest_letter(position: Position) -> str:
    """The letter that loses the fewest words, as far as a fixed amount of work can tell."""
    hits = position.hits()
    ranked = list(hits)
    best, fewest = ranked[0], position.count + 1
    if hits[best] == position.count:
        return best  # A sure hit is free, so nothing beats it.
    search = Search(position.shelf, _WORK)
    with suppress(OutOfWork):
        for now, later in _ROUNDS:
            losses = _Losses(search, later)
            # The leader goes first, so that no letter beats it merely by a closer look.
            for letter in dict.fromkeys([best, *ranked[:now]]):
                lost = losses.after(
                    letter, position.words, position.untried, position.lives, fewest
                )
                if lost < fewest:
                    best, fewest = letter, lost
                if fewest == 0:
                    return best
    return best


class _Losses:
    """Counts the words lost by a player who picks the best of its `width` likeliest letters."""

    def __init__(self, search: Search, width: int) -> None:
        self._search = search
        self._width = width
        self._known: dict[tuple[int, int], int] = {}

    def after(self, letter: str, words: int, letters: str, lives: int, enough: int) -> int:
        """Counting stops at `enough`, the score of a letter that is already in hand."""
        missed, families = self._search.split(words, letter)
        lost = self._among(missed, letters, lives - 1)
        for family in families:
            if lost >= enough:
                break
            lost += self._among(family, letters, lives)
        return lost

    def _among(self, words: int, letters: str, lives: int) -> int:
        if lives <= 0:
            return words.bit_count()
        if words.bit_count() <= lives:
            return 0  # Every miss rules a word out, so the words run out before the lives.
        if (words, lives) not in self._known:
            self._known[words, lives] = self._with_best_letter(words, letters, lives)
        return self._known[words, lives]

    def _with_best_letter(self, words: int, letters: str, lives: int) -> int:
        options, letters = self._search.options(words, letters)
        # With no letter to tell them apart, the words are spelled alike, and all are won.
        fewest = words.bit_count() if options else 0
        for letter in options[: self._width]:
            fewest = min(fewest, self.after(letter, words, letters, lives, fewest))
            if fewest == 0:
                break
        return fewest

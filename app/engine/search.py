"""What the guesser's and the cheater's searches share: two remembered steps and a work limit.

Work is counted, never timed, and nothing is remembered from one search to the next.
So a position gets the same answer every time, on any computer.
"""

from app.engine.shelf import Shelf

# An operation on a bitset this long takes about twice as long as on a tiny one.
_BITS_PER_EXTRA_STEP = 2000


class OutOfWork(Exception):
    """The search has used its allowance, and must go with what it knows."""


class Search:
    def __init__(self, shelf: Shelf, work: int) -> None:
        self._shelf = shelf
        self._work_left = float(work)
        self._options: dict[int, tuple[str, str]] = {}
        self._splits: dict[tuple[int, str], tuple[int, list[int]]] = {}

    def options(self, words: int, letters: str) -> tuple[str, str]:
        """The letters worth guessing, likeliest first, and those worth looking at afterwards."""
        if words not in self._options:
            self._options[words] = self._rank(words, letters)
        return self._options[words]

    def split(self, words: int, letter: str) -> tuple[int, list[int]]:
        if (words, letter) not in self._splits:
            self._splits[words, letter] = _, families = self._shelf.split(words, letter)
            self._spend(words, self._shelf.length * (1 + len(families) / 2))
        self._spend(words, 4 + 2 * len(self._splits[words, letter][1]))
        return self._splits[words, letter]

    def _rank(self, words: int, letters: str) -> tuple[str, str]:
        self._spend(words, 2 * len(letters))
        holding, count = self._shelf.holding, words.bit_count()
        hits = {letter: n for letter in letters if (n := (words & holding[letter]).bit_count())}
        ranked = sorted(hits, key=hits.__getitem__, reverse=True)
        while ranked and hits[ranked[0]] == count:
            if len(self.split(words, ranked[0])[1]) > 1:
                # A sure hit that tells words apart is free, so no other letter need be tried.
                return ranked[0], "".join(hits)
            del hits[ranked.pop(0)]
        return "".join(ranked), "".join(hits)

    def _spend(self, words: int, steps: float) -> None:
        self._work_left -= steps * (1 + words.bit_length() / _BITS_PER_EXTRA_STEP)
        if self._work_left < 0:
            raise OutOfWork

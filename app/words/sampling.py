"""One word from a file of any size, fairly, in one pass and constant memory.

Imagine that every byte draws a lottery number between 0 and 1, and that a line's ticket is the
number of its first byte. The usable line with the lowest ticket wins, so all have the same chance.

The numbers need not be drawn. If the lowest ticket so far is t, each later byte beats it with
chance t, so the distance to the next that does can be drawn in one go, and the bytes between are
never looked at. Of ten million lines, about twenty are decoded.
"""

import math
import re
from pathlib import Path
from random import Random

from app.engine.word import Word, word_from
from app.words.dictionary_file import blocks_of
from app.words.dictionary_line import WordFilter


def sample_word(path: Path, wanted: WordFilter, dice: Random) -> Word:
    lottery = _Lottery(wanted, dice)
    for block in blocks_of(path, wanted.alphabet):
        lottery.enter(block)
    if lottery.winner is None:
        raise wanted.nothing_found_in(path)
    return word_from(lottery.winner, wanted.alphabet_of(lottery.winner))


class _Lottery:
    def __init__(self, wanted: WordFilter, dice: Random) -> None:
        self.winner: str | None = None
        self._wanted = wanted
        self._dice = dice
        self._lowest_ticket = 1.0
        # Matches only from the start of a line, and hurries past lines too short to be usable.
        self._long_enough = re.compile(rb"(?<![^\r\n])[^\r\n]{%d,}" % wanted.shortest)

    def enter(self, block: bytes) -> None:
        """Bytes are independent, so the distance may be drawn afresh from any place."""
        place = 0
        while line := self._long_enough.search(block, place):
            place = line.start() + self._distance_to_lower_number()
            if line := self._long_enough.match(block, min(place, len(block))):
                self._consider(line[0])
                place = line.end()
            place = min(place + 1, len(block))

    def _consider(self, line: bytes) -> None:
        if word := self._wanted.word_on(line):
            self.winner = word
            self._lowest_ticket *= 1 - self._dice.random()

    def _distance_to_lower_number(self) -> int:
        if self._lowest_ticket == 1:
            return 0
        return int(math.log(1 - self._dice.random()) / math.log1p(-self._lowest_ticket))

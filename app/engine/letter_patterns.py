"""Guessing at a word that no dictionary has, from the letters that keep company in others."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_

from app.engine.bitsets import places_of_each

Odds = dict[str, float]

_EDGE = " "
# Enough text to know a language's habits, and a bound on the work for any dictionary.
_SAMPLE_LETTERS = 120_000
# Neighbours by their distance from the blank, nearest first.
_NEIGHBOURS = (-1, 1, -2, 2, -3, 3)
_FEWEST_EXAMPLES = 12
# Counted for every letter, so that a letter with no examples is unlikely but not impossible.
_BENEFIT_OF_DOUBT = 0.05


class LetterPatterns:
    """Words are joined into one long text, and each letter has a bitset of its places in it."""

    def __init__(self, shelves: Sequence[Sequence[str]]) -> None:
        letters = sum(len(spellings) * len(spellings[0]) for spellings in shelves)
        step = letters // _SAMPLE_LETTERS + 1
        sample = [spelling for spellings in shelves for spelling in spellings[::step]]
        self._places = places_of_each(_EDGE + _EDGE.join(sample) + _EDGE)

    def odds(self, word: str, blanks: list[int], choices: Mapping[str, str]) -> list[Odds]:
        """For each of some blanks in a word such as `qu_c_`, the chance of each letter.

        `choices` gives the letters that each sign for a blank can hide.
        """
        faces = _EDGE + word + _EDGE
        matching = {face: self._any_of(choices.get(face, face)) for face in set(faces)}
        row = [matching[face] for face in faces]
        return [self._shares(_examples(row, blank + 1), choices[word[blank]]) for blank in blanks]

    def _shares(self, examples: int, letters: str) -> Odds:
        weights = {
            letter: (examples & self._places.get(letter, 0)).bit_count() + _BENEFIT_OF_DOUBT
            for letter in letters
        }
        total = sum(weights.values())
        return {letter: weight / total for letter, weight in weights.items()}

    def _any_of(self, letters: str) -> int:
        return reduce(or_, (self._places.get(letter, 0) for letter in letters), 0)


def _examples(row: list[int], blank: int) -> int:
    """Places in the text that look like the blank, heeding each neighbour that leaves enough."""
    examples = row[blank]
    for distance in _NEIGHBOURS:
        if 0 <= blank + distance < len(row):
            neighbours = row[blank + distance]
            lined_up = neighbours >> distance if distance > 0 else neighbours << -distance
            if (examples & lined_up).bit_count() >= _FEWEST_EXAMPLES:
                examples &= lined_up
    return examples

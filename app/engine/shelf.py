"""Words of one shape, indexed so that any set of them is a bitset."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_

from app.engine.alphabet import Alphabet, Cell
from app.engine.bitsets import members, places_of_each
from app.engine.text import graphemes


class Shelf:
    """Word i is bit i. A place counts letters only, so `wi-fi` has its f in place 2."""

    def __init__(self, texts: Sequence[str], spellings: Sequence[str], alphabet: Alphabet) -> None:
        self.texts = texts
        self.spellings = spellings
        self.alphabet = alphabet
        self.everything = (1 << len(texts)) - 1
        self.length = len(spellings[0]) if spellings else 0

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """`places["e"][2]` is the words that have e in place 2."""
        joined = "".join(self.spellings)
        columns = [places_of_each(joined[place :: self.length]) for place in range(self.length)]
        return {key: [column.get(key, 0) for column in columns] for key in self.alphabet.keys}

    @cached_property
    def holding(self) -> dict[str, int]:
        """`holding["e"]` is the words that have e anywhere."""
        return {key: reduce(or_, places, 0) for key, places in self.places.items()}

    def with_any_of(self, keys: Iterable[str], place: int) -> int:
        return reduce(or_, (self.places[key][place] for key in keys), 0)

    def spelled(self, spelling: str) -> int:
        """Usually one word or none, but `resume` and `résumé` share their keys."""
        words = self.everything if len(spelling) == self.length else 0
        for key, place in zip(spelling, range(self.length), strict=False):
            words &= self.places[key][place]
        return words

    def written_with(self, face: str, place: int) -> int:
        """The words that show exactly this in a place: `é` is not `e` here."""
        return self._faces[place].get(face, 0)

    def split(self, words: int, letter: str) -> tuple[int, list[int]]:
        """Sort words by their reply to a letter: those that miss, then a family for each hit.

        This one step serves the guesser, the cheater and the analyzer.
        """
        hits = words & self.holding[letter]
        families = [hits] if hits else []
        for here in self.places[letter]:
            if here & hits:
                for index in range(len(families)):
                    family = families[index]
                    inside = family & here
                    if inside and inside != family:
                        families[index] = family ^ inside
                        families.append(inside)
        return words ^ hits, families

    def texts_of(self, words: int) -> list[str]:
        return [self.texts[index] for index in members(words)]

    @cached_property
    def _faces(self) -> list[dict[str, int]]:
        rows = map(self._faces_of, self.texts, self.spellings)
        return [places_of_each(column) for column in zip(*rows, strict=True)]

    def _faces_of(self, text: str, spelling: str) -> Sequence[str]:
        if text == spelling:
            return text
        return [cell.text for cell in cells_of(text, self.alphabet) if cell.key]


def cells_of(text: str, alphabet: Alphabet) -> list[Cell]:
    """`alphabet.cells`, fast enough for a whole dictionary: each letter is worked out once."""
    return [cell for letter in graphemes(text) for cell in _cells_of_letter(letter, alphabet)]


@lru_cache(maxsize=1024)
def _cells_of_letter(letter: str, alphabet: Alphabet) -> tuple[Cell, ...]:
    return alphabet.cells(letter)

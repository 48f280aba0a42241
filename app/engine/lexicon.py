"""A dictionary, arranged to answer one question quickly: which words fit what a player sees?"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from app.engine.alphabet import Alphabet, Cell
from app.engine.letter_patterns import LetterPatterns
from app.engine.position import Position
from app.engine.shelf import Shelf, cells_of
from app.engine.view import PlayerView, stands_for_letter
from app.engine.word import HIDDEN_LETTER


class Lexicon:
    """Takes text that `accept_word` would pass unchanged; order and repeats do not matter.

    Its indexes are built on first use and never change, so threads can share it.
    """

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.shelves = _shelve(sorted(set(words)), alphabet)
        self._empty_shelf = Shelf([], [], alphabet)

    def __len__(self) -> int:
        return sum(len(shelf.texts) for shelf in self.shelves.values())

    @cached_property
    def lengths(self) -> list[int]:
        """The numbers of letters that its words have, shortest first."""
        return sorted({shelf.length for shelf in self.shelves.values()})

    @cached_property
    def patterns(self) -> LetterPatterns:
        return LetterPatterns([shelf.spellings for shelf in self.shelves.values()])

    def knows(self, text: str) -> bool:
        return bool(self.position(PlayerView(text)).count)

    def position(self, view: PlayerView) -> Position:
        """The words that fit a view, whatever their case and accents."""
        cells = cells_of(view.mask, self.alphabet)
        shelf = self.shelves.get(_shape_of(cells), self._empty_shelf)
        words = _fitting(shelf, cells, view.choices(self.alphabet)) if shelf.texts else 0
        for wrong_word in view.wrong_words:
            words &= ~shelf.spelled(self.alphabet.spell(wrong_word))
        return Position(shelf, words, view.untried(self.alphabet), view.lives_left)


def _fitting(shelf: Shelf, cells: list[Cell], choices: dict[str, str]) -> int:
    words = shelf.everything
    for place, cell in enumerate(filter(stands_for_letter, cells)):
        words &= shelf.with_any_of(cell.key or choices[cell.text], place)
    return words


def _shape_of(cells: Iterable[Cell]) -> str:
    """What shows before the first guess: `__-__` for wi-fi."""
    return "".join(HIDDEN_LETTER if stands_for_letter(cell) else cell.text for cell in cells)


def _shelve(words: Iterable[str], alphabet: Alphabet) -> dict[str, Shelf]:
    keys = frozenset(alphabet.keys)
    texts: dict[str, list[str]] = defaultdict(list)
    spellings: dict[str, list[str]] = defaultdict(list)
    for text in words:
        # Most words are nothing but keys, and laying each out in cells would take far longer.
        if keys.issuperset(text):
            shape, spelling = HIDDEN_LETTER * len(text), text
        else:
            cells = cells_of(text, alphabet)
            shape, spelling = _shape_of(cells), "".join(cell.key or "" for cell in cells)
        if spelling:
            texts[shape].append(text)
            spellings[shape].append(spelling)
    return {shape: Shelf(texts[shape], spellings[shape], alphabet) for shape in texts}

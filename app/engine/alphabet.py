"""Which key of a language's keyboard uncovers a written letter."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.engine.text import graphemes, is_letter
from app.sentences import Sentence, sentence

# Unicode decomposes none of these. They apply only where the letter has no key of its own.
_PLAYED_AS_TWO = {"œ": "oe", "æ": "ae", "ß": "ss", "װ": "וו", "ױ": "וי", "ײ": "יי"}
_FOLDS_INTO = {
    "ø": "o", "ł": "l", "ı": "i", "ς": "σ",
    "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ",
    "ٱ": "ا", "ة": "ت", "ى": "ي",
}  # fmt: skip


@dataclass(frozen=True)
class Cell:
    """One place in a word. With no key, it shows from the start."""

    text: str
    key: str | None


@dataclass(frozen=True)
class Alphabet:
    code: str
    name: Sentence
    script: str
    keys: str
    vowels: str
    typing_rows: tuple[str, ...]
    has_dotless_i: bool = False
    patterns: tuple[str, ...] = ()  # more keys, of several letters each: see phonics.py

    @property
    def right_to_left(self) -> bool:
        return self.script in {"Hebrew", "Arabic"}

    def cells(self, text: str) -> tuple[Cell, ...]:
        """Lay tidy text out in cells. Words and guesses both pass through here, so they agree."""
        return tuple(cell for grapheme in graphemes(text) for cell in self._cells_of(grapheme))

    def spell(self, text: str) -> str:
        """The keys that tidy text needs, in order: 'Wi-Fi' is 'wifi'."""
        return "".join(cell.key for cell in self.cells(text) if cell.key)

    def lacks_a_letter_of(self, text: str) -> bool:
        """Such a letter cannot be guessed, so it shows from the start."""
        if self.script == "Latin" and text.isascii():
            return False
        return any(is_letter(cell.text) and not cell.key for cell in self.cells(text))

    def join_patterns(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        """Make one cell of each pattern's letters.

        Where two overlap, the longer wins (tch over ch), and then the earlier (the oa of "boar").
        """
        for length in sorted({len(pattern) for pattern in self.patterns}, reverse=True):
            for at in range(len(cells)):
                run = cells[at : at + length]
                key = "".join(cell.key or " " for cell in run)
                if len(run) == len(key) == length and key in self.patterns:
                    joined = Cell("".join(cell.text for cell in run), key)
                    cells = (*cells[:at], joined, *cells[at + length :])
        return cells

    def not_on_keyboard(self, letter: str) -> Sentence:
        return sentence(
            "“%(letter)s” is not on the %(language)s keyboard.", letter=letter, language=self.name
        )

    @cached_property
    def _cells_of(self) -> Callable[[str], list[Cell]]:
        # A long list asks about the same few dozen letters hundreds of thousands of times.
        return lru_cache(maxsize=1024)(self._lay_out)

    def _lay_out(self, grapheme: str) -> list[Cell]:
        if not is_letter(grapheme):
            return [Cell(grapheme, None)]
        if key := self._key_for(grapheme):
            return [Cell(grapheme, key)]
        parts = [Cell(part, self._key_for(part)) for part in _parts_of_ligature(grapheme)]
        return parts if any(part.key for part in parts) else [Cell(grapheme, None)]

    def _key_for(self, letter: str) -> str | None:
        plain = unicodedata.normalize("NFKC", letter)
        if self.has_dotless_i:
            plain = plain.replace("I", "ı")
        base, *marks = list(unicodedata.normalize("NFD", plain.lower()))
        if any(is_letter(mark) for mark in marks):
            return None
        # Each accent is tried alone, so Spanish ñ keeps its own key whatever else it carries.
        accented = [unicodedata.normalize("NFC", base + mark) for mark in marks]
        forms = [*accented, base, _FOLDS_INTO.get(base, base)]
        return next((form for form in forms if len(form) == 1 and form in self.keys), None)


def _parts_of_ligature(letter: str) -> list[str]:
    """'œ' as o and e, 'ﬁ' as f and i, in the case that they were written in."""
    base, *marks = list(unicodedata.normalize("NFKD", letter))
    if pair := _PLAYED_AS_TWO.get(base.lower()):
        base = pair.upper() if base.isupper() else pair
    return graphemes(unicodedata.normalize("NFC", base + "".join(marks)))

"""The words that are still possible, and the letters left to try on them."""

from dataclasses import dataclass

from app.engine.shelf import Shelf


@dataclass(frozen=True)
class Position:
    """`words` is a bitset on the shelf, and `untried` is in alphabetical order."""

    shelf: Shelf
    words: int
    untried: str
    lives: int

    @property
    def count(self) -> int:
        return self.words.bit_count()

    @property
    def texts(self) -> list[str]:
        return self.shelf.texts_of(self.words)

    def hits(self) -> dict[str, int]:
        """How many words hold each letter that any holds: most first, then alphabetically."""
        holding = self.shelf.holding
        counts = {letter: (self.words & holding[letter]).bit_count() for letter in self.untried}
        ranked = sorted(counts, key=counts.__getitem__, reverse=True)
        return {letter: counts[letter] for letter in ranked if counts[letter]}

    def replies(self, letter: str) -> list["Position"]:
        """Each position that guessing the letter can lead to. A miss, if there is one, is first."""
        missed, families = self.shelf.split(self.words, letter)
        untried = self.untried.replace(letter, "")
        after_miss = [Position(self.shelf, missed, untried, self.lives - 1)] if missed else []
        return after_miss + [Position(self.shelf, words, untried, self.lives) for words in families]

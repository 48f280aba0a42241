"""A word or phrase laid out for play."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from app.engine.alphabet import Alphabet, Cell
from app.engine.articles import article_places
from app.engine.errors import UnplayableWord
from app.engine.languages import ENGLISH, detect_alphabet
from app.engine.text import graphemes, is_letter, tidy
from app.sentences import Sentence, plural, sentence

HIDDEN_LETTER = "_"
HIDDEN_VOWEL = "+"
MAX_WORD_LENGTH = 80


@dataclass(frozen=True)
class Word:
    """Text in an alphabet. Check new text with `accept_word`: this class does not."""

    text: str
    alphabet: Alphabet
    shows_articles: bool = False

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        if not self.shows_articles:
            return self._written
        articles = article_places("".join(cell.text for cell in self._written), self.alphabet.code)
        starts = accumulate((len(cell.text) for cell in self._written), initial=0)
        cells = tuple(
            Cell(cell.text, None) if start in articles else cell
            for cell, start in zip(self._written, starts, strict=False)
        )
        return cells if any(cell.key for cell in cells) else self._written

    @property
    def unsplit_cells(self) -> tuple[Cell, ...]:
        """One cell for each written letter, so œ stays whole although it is played as o and e."""
        written = graphemes(self.text)
        if len(written) == len(self.cells):
            return self.cells
        return tuple(Cell(text, self.alphabet.cells(text)[0].key) for text in written)

    @cached_property
    def spelling(self) -> str:
        """The key of each letter that has to be guessed, in order."""
        return "".join(cell.key for cell in self.cells if cell.key)

    @property
    def given(self) -> str:
        """The digits and foreign letters, which show from the start."""
        shown = (cell.text for cell in self._written if not cell.key)
        return "".join(text for text in shown if is_letter(text) or text[0].isdigit()).casefold()

    def spell_guess(self, text: str) -> str:
        """The keys of a whole-word guess, which may leave out or include the articles shown."""
        keys = self.alphabet.spell(text)
        places = [pair for pair in zip(self._written, self.cells, strict=True) if pair[0].key]
        if len(keys) != len(places):
            return keys
        paired = [(key, *place) for key, place in zip(keys, places, strict=True)]
        if any(key != written.key for key, written, played in paired if not played.key):
            return keys
        return "".join(key for key, _, played in paired if played.key)

    @cached_property
    def _written(self) -> tuple[Cell, ...]:
        return self.alphabet.cells(self.text)


def accept_word(text: str, alphabet: Alphabet | None = None) -> Word:
    """Check that text can be won from a keyboard. With no alphabet, its script chooses one."""
    text = tidy(text)
    if len(text) > MAX_WORD_LENGTH:
        raise UnplayableWord(
            plural(
                "A word can have at most %(num)s character, and this has %(length)s.",
                "A word can have at most %(num)s characters, and this has %(length)s.",
                MAX_WORD_LENGTH,
                length=str(len(text)),
            )
        )
    if HIDDEN_LETTER in text or HIDDEN_VOWEL in text:
        raise UnplayableWord(
            sentence("A word cannot contain _ or +, because they stand for hidden letters.")
        )
    word = Word(text, alphabet or detect_alphabet(text) or ENGLISH)
    if not word.spelling:
        raise UnplayableWord(_why_nothing_to_guess(word))
    return word


def _why_nothing_to_guess(word: Word) -> Sentence:
    if not any(is_letter(cell.text) for cell in word.cells):
        return sentence("The word has no letter to guess.")
    if detect_alphabet(word.text) is None:
        return sentence("The word is in a script that has no alphabet here.")
    return sentence(
        "The word has no letter to guess on the %(language)s keyboard.", language=word.alphabet.name
    )

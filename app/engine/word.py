"""A word or phrase laid out for play."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from app.engine.alphabet import Alphabet, Cell
from app.engine.errors import UnplayableWord
from app.engine.languages import ENGLISH, detect_alphabet
from app.engine.notation.articles import article_places
from app.engine.notation.forms import accepted_forms
from app.engine.notation.written import split_note
from app.engine.text import graphemes, is_letter, tidy
from app.sentences import Sentence, plural, sentence

HIDDEN_LETTER = "_"
HIDDEN_VOWEL = "+"
MAX_WORD_LENGTH = 80


@dataclass(frozen=True)
class Word:
    """The text to guess, in an alphabet. `word_from` makes one of what a teacher wrote.

    Check new text with `accept_word`: this class does not.
    """

    text: str
    alphabet: Alphabet
    shows_articles: bool = False
    source: str = ""  # what was written, if that is more than the text: "grey / gray"
    other_forms: tuple["Word", ...] = ()

    @property
    def written(self) -> str:
        return self.source or self.text

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """One for each tile on the board."""
        return self.alphabet.join_patterns(self._letter_cells)

    @cached_property
    def _letter_cells(self) -> tuple[Cell, ...]:
        if not self.shows_articles:
            return self._every_cell
        articles = article_places(
            "".join(cell.text for cell in self._every_cell), self.alphabet.code
        )
        starts = accumulate((len(cell.text) for cell in self._every_cell), initial=0)
        cells = tuple(
            Cell(cell.text, None) if start in articles else cell
            for cell, start in zip(self._every_cell, starts, strict=False)
        )
        return cells if any(cell.key for cell in cells) else self._every_cell

    @property
    def unsplit_cells(self) -> tuple[Cell, ...]:
        """One cell for each written letter, so œ stays whole although it is played as o and e."""
        written = graphemes(self.text)
        if len(written) == len(self._letter_cells):
            return self.cells
        return tuple(Cell(text, self.alphabet.cells(text)[0].key) for text in written)

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The key of each tile that has to be guessed, in order."""
        return tuple(cell.key for cell in self.cells if cell.key)

    @cached_property
    def spelling(self) -> str:
        """Its keys run together, which is the same with or without patterns."""
        return "".join(self.keys)

    @property
    def is_pattern(self) -> bool:
        return self.spelling in self.alphabet.patterns and len(self.cells) == 1

    @property
    def given(self) -> str:
        """The digits and foreign letters, which show from the start."""
        shown = (cell.text for cell in self._every_cell if not cell.key)
        return "".join(text for text in shown if is_letter(text) or text[0].isdigit()).casefold()

    def spell_guess(self, text: str) -> str:
        """The keys of a whole-word guess. Another form of the word has the word's own keys."""
        if self.other_forms and self.has_other_form(text):
            return self.spelling
        return self._without_articles(self.alphabet.spell(text))

    def has_other_form(self, text: str) -> bool:
        """A lone letter is never one: it is a guess at that letter, even in "an / a"."""
        return any(
            len(form.spelling) > 1 and form.spell_guess(text) == form.spelling
            for form in self.other_forms
        )

    def is_as_long_as(self, text: str) -> bool:
        """In tiles, and in any form, or a player could try for the others at no risk."""
        return any(form._has_tiles_for(text) for form in (self, *self.other_forms))

    def _has_tiles_for(self, text: str) -> bool:
        keys = self.spell_guess(text)
        if keys == self.spelling or not self.alphabet.patterns:
            return len(keys) == len(self.spelling)
        # Laid out as it was typed, since a space parts a pattern, and without its articles.
        return any(len(Word(it, self.alphabet).keys) == len(self.keys) for it in (text, keys))

    def _without_articles(self, keys: str) -> str:
        """A guess may leave out or include the articles that are shown."""
        pairs = zip(self._every_cell, self._letter_cells, strict=True)
        places = [pair for pair in pairs if pair[0].key]
        if len(keys) != len(places):
            return keys
        paired = [(key, *place) for key, place in zip(keys, places, strict=True)]
        if any(key != written.key for key, written, played in paired if not played.key):
            return keys
        return "".join(key for key, _, played in paired if played.key)

    @cached_property
    def _every_cell(self) -> tuple[Cell, ...]:
        return self.alphabet.cells(self.text)


def word_from(written: str, alphabet: Alphabet, shows_articles: bool = False) -> Word:
    """The word to play for 'grey / gray' or 'schola f.': its first form with letters to guess."""
    forms = accepted_forms(written)
    if forms == (written,):
        return Word(written, alphabet, shows_articles)
    words = (Word(form, alphabet, shows_articles) for form in forms)
    first, *others = [word for word in words if word.spelling] or [Word(written, alphabet)]
    source = "" if first.text == written else written
    return Word(first.text, alphabet, shows_articles, source, tuple(others))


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
    word = word_from(text, alphabet or detect_alphabet(split_note(text).word) or ENGLISH)
    if HIDDEN_LETTER in word.text or HIDDEN_VOWEL in word.text:
        raise UnplayableWord(
            sentence("A word cannot contain _ or +, because they stand for hidden letters.")
        )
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

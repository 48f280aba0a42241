"""The word on one line of a dictionary file."""

import re
from dataclasses import dataclass
from pathlib import Path

from app.engine.alphabet import Alphabet
from app.engine.errors import UnplayableWord
from app.engine.languages import ENGLISH, detect_alphabet
from app.engine.shelf import cells_of
from app.engine.text import count_of, tidy
from app.engine.word import MAX_WORD_LENGTH, accept_word
from app.words.dictionary_file import DictionaryError

_FEWEST_LETTERS = 2
_END_OF_WORD = re.compile(r"[\s'’,;]")
# A comment, or bytes that could not be decoded.
_NOT_A_WORD = re.compile(r"^#|\ufffd")


@dataclass(frozen=True)
class WordFilter:
    """Which lines are usable. With no alphabet, each word's script chooses its own."""

    alphabet: Alphabet | None = None
    length: int | None = None

    @property
    def shortest(self) -> int:
        return max(self.length or 0, _FEWEST_LETTERS)

    def word_on(self, line: bytes) -> str | None:
        """What comes before the first space or apostrophe, lower-cased, if it is usable."""
        text = self._first_word(line)
        letters = _letters_to_guess(text, self.alphabet_of(text))
        return text if letters >= _FEWEST_LETTERS and self.length in (None, letters) else None

    def alphabet_of(self, text: str) -> Alphabet:
        return self.alphabet or (None if text.isascii() else detect_alphabet(text)) or ENGLISH

    def nothing_found_in(self, path: Path) -> DictionaryError:
        size = count_of(self.length, "letter") if self.length else "two letters or more"
        return DictionaryError(f"The file {path} has no word of {size} that can be played.")

    def _first_word(self, line: bytes) -> str:
        if line.isalpha() and line.islower():
            return line.decode()
        text = _END_OF_WORD.split(tidy(line.decode(errors="replace")), maxsplit=1)[0]
        if self.alphabet and self.alphabet.has_dotless_i:
            text = text.replace("I", "ı")
        # Python would lower İ to an i with a second dot.
        return text.replace("İ", "i").lower()


def _letters_to_guess(text: str, alphabet: Alphabet) -> int:
    # Asking `accept_word` about every word of a large dictionary would take minutes.
    if len(text) <= MAX_WORD_LENGTH and text.isalpha():
        if not text.strip(alphabet.keys):
            return len(text)
        return sum(cell.key is not None for cell in cells_of(text, alphabet))
    if _NOT_A_WORD.search(text) or not any(map(str.isalpha, text)):
        return 0
    try:
        return len(accept_word(text, alphabet).spelling)
    except UnplayableWord:
        return 0

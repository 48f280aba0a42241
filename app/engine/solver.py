"""The words that fit a pattern that somebody typed."""

from dataclasses import dataclass

from app.engine.alphabet import Alphabet
from app.engine.errors import BadPattern
from app.engine.lexicon import Lexicon
from app.engine.text import is_letter, tidy
from app.engine.view import PlayerView, stands_for_letter
from app.engine.word import HIDDEN_LETTER, MAX_WORD_LENGTH
from app.sentences import plural, sentence

# Crossword helpers write blanks in these ways, and a phone turns three dots into one sign.
_OTHER_BLANKS = str.maketrans(dict.fromkeys("?.*", HIDDEN_LETTER) | {"…": HIDDEN_LETTER * 3})


@dataclass(frozen=True)
class Solution:
    """`letters` maps each untried letter to the number of candidates that hold it, most first."""

    candidates: list[str]
    letters: dict[str, int]

    @property
    def count(self) -> int:
        return len(self.candidates)


def solve(pattern: str, missed: str, lexicon: Lexicon) -> Solution:
    position = lexicon.position(read_pattern(pattern, missed, lexicon.alphabet))
    return Solution(position.texts, position.hits())


def read_pattern(pattern: str, missed: str, alphabet: Alphabet) -> PlayerView:
    """The board that the typed pattern and misses describe. Raises BadPattern if none could."""
    mask = _read_mask(pattern, alphabet)
    missed_keys = _read_missed(missed, alphabet)
    if both := missed_keys.intersection(alphabet.spell(mask)):
        raise BadPattern(
            sentence("“%(letter)s” cannot be both in the pattern and missed.", letter=min(both))
        )
    return PlayerView(mask, missed_keys)


def _read_mask(pattern: str, alphabet: Alphabet) -> str:
    mask = tidy(pattern).translate(_OTHER_BLANKS)
    if all(len(part) == 1 for part in mask.split()):
        mask = mask.replace(" ", "")  # Spaced out, as on a board: "c _ t".
    if len(mask) > MAX_WORD_LENGTH:
        raise BadPattern(
            plural(
                "A pattern can have at most %(num)s character.",
                "A pattern can have at most %(num)s characters.",
                MAX_WORD_LENGTH,
            )
        )
    _refuse_foreign_letters(mask, alphabet)
    if not any(map(stands_for_letter, alphabet.cells(mask))):
        raise BadPattern(sentence("Write the pattern with _ for each hidden letter, as in c_t."))
    return mask


def _read_missed(missed: str, alphabet: Alphabet) -> frozenset[str]:
    if len(missed) > MAX_WORD_LENGTH * 2:
        raise BadPattern(sentence("That is more missed letters than there are letters."))
    letters = tidy(missed).replace(",", "").replace(" ", "")
    _refuse_foreign_letters(letters, alphabet)
    for cell in alphabet.cells(letters):
        if not cell.key:
            raise BadPattern(
                sentence(
                    "“%(sign)s” is not a letter, so it cannot have been missed.", sign=cell.text
                )
            )
    return frozenset(alphabet.spell(letters))


def _refuse_foreign_letters(text: str, alphabet: Alphabet) -> None:
    for cell in alphabet.cells(text):
        if is_letter(cell.text) and not cell.key:
            raise BadPattern(alphabet.not_on_keyboard(cell.text))

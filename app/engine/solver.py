"""The words that fit a pattern that somebody typed."""

from dataclasses import dataclass, replace

from app.engine.alphabet import Alphabet
from app.engine.errors import BadPattern
from app.engine.lexicon import Lexicon
from app.engine.text import is_letter, tidy
from app.engine.view import PlayerView, has_hidden, stands_for_letter
from app.engine.word import HIDDEN_LETTER, MAX_WORD_LENGTH
from app.sentences import Sentence, plural, sentence

# Crossword helpers write blanks in these ways, and a phone turns three dots into one sign.
_OTHER_BLANKS = str.maketrans(dict.fromkeys("?.*？＿·•", HIDDEN_LETTER) | {"…": HIDDEN_LETTER * 3})
# These are blanks only where there is no other, as "__-__" is wi-fi. A phone turns -- into —.
_DASHES = str.maketrans(dict.fromkeys("-‐–−", HIDDEN_LETTER) | {"—": HIDDEN_LETTER * 2})
_EXAMPLES_SHOWN = 3


@dataclass(frozen=True)
class Solution:
    """`letters` maps each untried letter to the number of candidates that hold it, most first."""

    candidates: list[str]
    letters: dict[str, int]
    why_none: Sentence | None = None

    @property
    def count(self) -> int:
        return len(self.candidates)


def solve(pattern: str, missed: str, lexicon: Lexicon) -> Solution:
    pattern = tidy(pattern).translate(_OTHER_BLANKS)
    if not has_hidden(pattern) and not lexicon.knows(pattern):
        pattern = pattern.translate(_DASHES)
    view = _read_pattern(pattern, missed, lexicon.alphabet)
    position = lexicon.position(view)
    why_none = None if position.count else _why_none(view, lexicon)
    return Solution(position.texts, position.hits(), why_none)


def _why_none(view: PlayerView, lexicon: Lexicon) -> Sentence:
    cells = lexicon.alphabet.cells(view.mask)
    signs = [cell.text for cell in cells if not stands_for_letter(cell)]
    if signs and not lexicon.position(view).shelf.texts:
        if signs[0] == " ":
            return sentence("Phrases are not in the dictionary. Try one word at a time.")
        return sentence(
            "“%(sign)s” was read as part of the word. Write _ for every hidden letter.",
            sign=signs[0],
        )
    if not has_hidden(view.mask):
        return sentence("No letter is hidden. Write _ for every hidden letter.")
    shown = frozenset(lexicon.alphabet.spell(view.mask))
    if as_crossword := lexicon.position(replace(view, shown_untried=shown)).texts:
        return sentence(
            "In hangman, a letter that shows is not also hidden. That rules out %(words)s.",
            words=as_crossword[:_EXAMPLES_SHOWN],
        )
    if without_misses := lexicon.position(replace(view, missed=frozenset())).texts:
        return sentence(
            "The missed letters rule out %(words)s.", words=without_misses[:_EXAMPLES_SHOWN]
        )
    return sentence("Check the number of letters. Names and rare words are not in the dictionary.")


def _read_pattern(pattern: str, missed: str, alphabet: Alphabet) -> PlayerView:
    """The board that the typed pattern and misses describe. Raises BadPattern if none could."""
    mask = _read_mask(pattern, alphabet)
    missed_keys = _read_missed(missed, alphabet)
    if both := missed_keys.intersection(alphabet.spell(mask)):
        raise BadPattern(
            sentence("“%(letter)s” cannot be both in the pattern and missed.", letter=min(both))
        )
    return PlayerView(mask, missed_keys)


def _read_mask(mask: str, alphabet: Alphabet) -> str:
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

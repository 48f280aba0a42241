"""Spelling a word from memory. Unlike a guess, a spelling must have its accents."""

import re
import unicodedata
from collections.abc import Iterable

from app.engine.alphabet import Alphabet
from app.engine.text import graphemes, is_letter, tidy

# Letters that a language writes but that fold into another key during play.
_FOLDED_LETTERS = {
    "fr": "àâçéèêëîïôœùûü", "it": "àèéìòù", "es": "áéíóúü", "pt": "àáâãçéêíóôõú",
    "nl": "éèëï", "la": "āēīōū", "tr": "âîû", "el": "άέήίόύώϊϋς", "he": "ךםןףץ", "ar": "أإآؤئةى",
}  # fmt: skip
_COMMON_ACCENTS = "àáâäçèéêëíîïñóôöùúûü"
_SPACE_BEFORE_SIGN = re.compile(r" (?=[?!:;])")  # French writes one, and other keyboards do not
_LIKE_SIGNS = str.maketrans("’‘ʼ‐‑–", "'''---")


def is_spelled_right(typed: str, word: str, alphabet: Alphabet) -> bool:
    """Case is forgiven, and so is the shape of an apostrophe or hyphen: phones choose those."""
    return _as_compared(typed, alphabet) == _as_compared(word, alphabet)


def accent_keys(alphabet: Alphabet, words: Iterable[str]) -> list[str]:
    """The letters that an English keyboard lacks. If the words need more than their language
    has, a whole set is added, because a lone ê would be the answer."""
    own = [*alphabet.keys, *_FOLDED_LETTERS.get(alphabet.code, "")]
    needed = {letter.lower() for word in words for letter in graphemes(word) if is_letter(letter)}
    borrowed = sorted({*needed, *_COMMON_ACCENTS}, key=_by_base_letter) if needed - set(own) else []
    return [key for key in dict.fromkeys([*own, *borrowed]) if not key[0].isascii()]


def _by_base_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)


def _as_compared(text: str, alphabet: Alphabet) -> str:
    text = _SPACE_BEFORE_SIGN.sub("", tidy(text).translate(_LIKE_SIGNS))
    return (text.replace("I", "ı").replace("İ", "i") if alphabet.has_dotless_i else text).lower()

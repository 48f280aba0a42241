"""Spelling a word from memory. Unlike a guess, a spelling must have its accents."""

from collections.abc import Iterable

from app.engine.alphabet import Alphabet
from app.engine.text import graphemes, is_letter, tidy

# Letters that a language writes but that fold into another key during play.
_FOLDED_LETTERS = {
    "fr": "àâçéèêëîïôœùûü", "it": "àèéìòù", "es": "áéíóúü", "pt": "àáâãçéêíóôõú",
    "nl": "éèëï", "la": "āēīōū", "tr": "âîû", "el": "άέήίόύώϊϋς", "he": "ךםןףץ", "ar": "أإآؤئةى",
}  # fmt: skip
_LIKE_SIGNS = str.maketrans("’‘ʼ‐‑–", "'''---")


def is_spelled_right(typed: str, word: str, alphabet: Alphabet) -> bool:
    """Case is forgiven, and so is the shape of an apostrophe or hyphen: phones choose those."""
    return _as_compared(typed, alphabet) == _as_compared(word, alphabet)


def accent_keys(alphabet: Alphabet, words: Iterable[str]) -> list[str]:
    """The letters that an English keyboard lacks: the language's, and any more that words need."""
    needed = (letter.lower() for word in words for letter in graphemes(word) if is_letter(letter))
    own = [*alphabet.keys, *_FOLDED_LETTERS.get(alphabet.code, "")]
    return [key for key in dict.fromkeys([*own, *sorted(needed)]) if not key[0].isascii()]


def _as_compared(text: str, alphabet: Alphabet) -> str:
    text = tidy(text).translate(_LIKE_SIGNS)
    return (text.replace("I", "ı").replace("İ", "i") if alphabet.has_dotless_i else text).lower()

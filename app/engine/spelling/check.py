"""Spelling a word from memory. Unlike a guess, a spelling must have its accents."""

import unicodedata
from collections.abc import Iterable
from string import digits

import regex

from app.engine.alphabet import Alphabet
from app.engine.notation.forms import accepted_forms, forms_of
from app.engine.text import graphemes, is_letter, tidy

# On every keyboard, so that they tell nothing of the word.
USUAL_SIGNS = "'- "

# Letters that a language writes but that fold into another key during play.
_FOLDED_LETTERS = {
    "fr": "àâçéèêëîïôœùûüÿ", "it": "àèéìîòóù", "es": "áéíóúü", "pt": "àáâãçéêíóôõúü",
    "nl": "éèêëïóöü", "la": "āēëīōū", "tr": "âîû", "sv": "é", "da": "é", "nb": "éòô", "fi": "šž",
    "el": "άέήίόύώϊϋΐΰς", "he": "ךםןףץ", "ar": "أإآؤئةى",
}  # fmt: skip
_COMMON_ACCENTS = "àáâäçèéêëíîïñóôöùúûü"
_COMMON_PUNCTUATION = ".,?!"
_LIKE_SIGNS = str.maketrans("’‘ʼ׳״‐‑–־ٱ", "''''\"----ا")
_LIGATURES = {"œ": "oe", "æ": "ae"}
# Marks that help a learner to say a word, and that its speakers do not write.
_READING_AIDS = regex.compile(
    r"(?<=\p{Cyrillic}\p{M}?)[\u0300\u0301]|[ˈˌ]"  # stress
    r"|(?<=[aeiouyæαιυ]\p{M}?)[\u0304\u0306]"  # long and short vowels
    r"|[\p{M}&&\p{Hebrew}]|[\u0640\u064b-\u0652\u0670]",  # Hebrew and Arabic vowels
    regex.VERSION1,
)
_EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0e\ufe0f]"
)
# French writes a space before some signs, and Spanish opens with signs that other keyboards lack.
_OPTIONAL_PUNCTUATION = regex.compile(r" (?=[?!:;,])|[¿¡]|[ .]++$")


def is_spelled_right(typed: str, written: str, alphabet: Alphabet) -> bool:
    """Whether it is any form of the word, with its accents.

    Case is forgiven, and so is the shape of an apostrophe or hyphen: phones choose those.
    """
    return as_compared(typed, alphabet) in right_spellings(written, alphabet)


def right_spellings(written: str, alphabet: Alphabet) -> list[str]:
    """Each form of the word, as it is compared. The one that is played comes first."""
    return [as_compared(form, alphabet) for form in accepted_forms(tidy(written))]


def letter_keys(alphabet: Alphabet, written_words: Iterable[str]) -> list[str]:
    """The alphabet's keys, and then the accented letters that a guess does without.

    If the words borrow others, a whole set is added, because a lone ê would be the answer.
    """
    own = [*alphabet.keys, *_FOLDED_LETTERS.get(alphabet.code, "")]
    borrowed = set(filter(is_letter, _needed_for(written_words, alphabet))) - set(own)
    if borrowed and alphabet.script == "Latin":
        borrowed |= set(_COMMON_ACCENTS)
    return list(dict.fromkeys([*own, *sorted(borrowed, key=_by_base_letter)]))


def sign_keys(alphabet: Alphabet, written_words: Iterable[str]) -> list[str]:
    """The digits and punctuation that the words need beyond USUAL_SIGNS, again in whole sets."""
    needed = {it for it in _needed_for(written_words, alphabet) if not is_letter(it)}
    signs = needed - {*USUAL_SIGNS, *digits}
    keys = [] if needed.isdisjoint(digits) else list(digits)
    return keys + (sorted(signs | set(_COMMON_PUNCTUATION)) if signs else [])


def _needed_for(written_words: Iterable[str], alphabet: Alphabet) -> set[str]:
    spellings = (as_compared(form, alphabet) for it in written_words for form in forms_of(it))
    return {grapheme for text in spellings for grapheme in graphemes(text)}


def _by_base_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)


def as_compared(text: str, alphabet: Alphabet) -> str:
    """The text without all that a spelling is forgiven."""
    text = tidy(text).translate(_LIKE_SIGNS)
    text = (text.replace("I", "ı") if alphabet.has_dotless_i else text).replace("İ", "i").lower()
    text = tidy(_READING_AIDS.sub("", unicodedata.normalize("NFKD", _EMOJI.sub("", text))))
    for ligature, letters in _LIGATURES.items():
        if ligature not in alphabet.keys:
            text = text.replace(ligature, letters)
    return _OPTIONAL_PUNCTUATION.sub("", text)

"""What a voice is given to say for a word, and for a clue."""

import re
from functools import cache
from typing import NamedTuple

from app.engine.languages import ALPHABETS, detect_alphabet
from app.engine.word import Word
from app.words.lexicons import builtin_words

# A voice learns from sentences, and garbles a word on its own. The word comes last, to stand out.
CARRIERS = {
    "ar": "الكلمة هي: {}", "cs": "Slovo je: {}", "da": "Ordet er: {}", "de": "Das Wort ist: {}",
    "el": "Η λέξη είναι: {}", "en": "The word is: {}", "es": "La palabra es: {}",
    "fi": "Sana on: {}", "fr": "Le mot est : {}", "he": "המילה היא: {}", "it": "La parola è: {}",
    "la": "Verbum est: {}", "nb": "Ordet er: {}", "nl": "Het woord is: {}", "pl": "To słowo to: {}",
    "pt": "A palavra é: {}", "ru": "Это слово: {}", "sv": "Ordet är: {}", "tr": "Kelime şu: {}",
    "uk": "Це слово: {}",
}  # fmt: skip
_GAP = re.compile(r" ?(_[_ ]*|\.{3,}|…)")
# A voice would read these out by name. To Piper, square brackets hold phonetic symbols.
_UNSPOKEN = re.compile(r"[\[\]{}<>*#|\\/~^]")
_ENGLISH_SHARE = 0.8


class Phrase(NamedTuple):
    language: str
    text: str


def word_phrase(word: Word, said_as: str = "") -> Phrase:
    """The form that is played, or the teacher's respelling of it, in its carrier sentence."""
    language = word.alphabet.code
    return Phrase(language, _as_sentence(CARRIERS[language].format(said_as or word.text)))


def clue_phrase(clue: str, language: str) -> Phrase | None:
    """None if there is nothing to read out, as with an emoji. `language` is the word's."""
    if not any(map(str.isalnum, clue)):
        return None
    return Phrase(_language_of_clue(clue, language), _as_sentence(clue))


def _as_sentence(text: str) -> str:
    text = " ".join(_GAP.sub(", ", _UNSPOKEN.sub(" ", text)).split()).strip(", ")
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _language_of_clue(clue: str, language: str) -> str:
    """A vocabulary list's clues are translations. Another script shows that, and so can English."""
    by_script = detect_alphabet(clue)
    if by_script and by_script.script != ALPHABETS[language].script:
        return by_script.code
    if language == "en":
        return language
    words = re.findall(r"[^\W\d_]{2,}", clue.lower())
    in_english = sum(word in _english_words() for word in words)
    return "en" if words and in_english >= _ENGLISH_SHARE * len(words) else language


@cache
def _english_words() -> frozenset[str]:
    return frozenset(builtin_words("en"))

"""Whole dictionaries in memory, for the guesser and the cheater."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from app.engine.languages import ALPHABETS, ENGLISH
from app.engine.lexicon import Lexicon
from app.words.builtin import DICTIONARY_LANGUAGES
from app.words.dictionary_file import DictionaryError, blocks_of
from app.words.dictionary_line import WordFilter

_FOLDER = Path(__file__).with_name("dictionaries")
_LINES_TO_TELL_THE_SCRIPT = 2000


def builtin_lexicon(language: str) -> Lexicon | None:
    """The school-safe dictionary of a language, if it has one."""
    return read_builtin_lexicon(language) if has_builtin_lexicon(language) else None


def has_builtin_lexicon(language: str) -> bool:
    return language in DICTIONARY_LANGUAGES


@cache
def read_builtin_lexicon(language: str) -> Lexicon:
    return Lexicon(builtin_words(language), ALPHABETS[language])


def builtin_words(language: str) -> list[str]:
    return (_FOLDER / f"{language}.txt").read_text(encoding="utf-8").split()


def lexicon_from(path: Path | None, wanted: WordFilter) -> Lexicon:
    """The words of a file or, with no file, the built-in dictionary."""
    if path is not None:
        return load_lexicon(path, wanted)
    alphabet = wanted.alphabet or ENGLISH
    lexicon = builtin_lexicon(alphabet.code)
    if lexicon is None:
        raise DictionaryError(f"There is no built-in {alphabet.name} dictionary; name a file.")
    return lexicon


def load_lexicon(path: Path, wanted: WordFilter) -> Lexicon:
    """Every usable word of a file. With no alphabet, the script of its first lines chooses one."""
    words: set[str | None] = set()
    for block in blocks_of(path, wanted.alphabet):
        lines = block.splitlines()
        if wanted.alphabet is None and block.strip():
            wanted = replace(wanted, alphabet=wanted.alphabet_of(_sample_of(lines)))
        words.update(map(wanted.word_on, lines))
    if wanted.alphabet is None or not any(words):
        raise wanted.nothing_found_in(path)
    return Lexicon(filter(None, words), wanted.alphabet)


def _sample_of(lines: list[bytes]) -> str:
    """The first word of each line. The rest may be a clue in another language."""
    firsts = (line.split()[0] for line in lines[:_LINES_TO_TELL_THE_SCRIPT] if line.strip())
    return b" ".join(firsts).decode(errors="replace")

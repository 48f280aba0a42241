"""What a teacher would want to know about an entry before keeping it."""

import re
from collections.abc import Iterator, Sequence

from app.engine.languages import ALPHABETS
from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.forms import forms_of
from app.engine.text import without_accents
from app.pauses import with_pauses
from app.sentences import Sentence, sentence
from app.words.reading.controls import clipped
from app.words.reading.language import first_word
from app.words.reading.results import Note
from app.words.school_filter import is_fit_for_school
from app.words.word_list import Entry

_WORD = re.compile(r"\w+")
# "otters" gives away "otter", but "cattle" does not give away "cat".
_SHORTEST_STEM = 5


def notes_on(entries: Sequence[Entry], language: str) -> tuple[Note, ...]:
    return tuple(
        Note(index, text)
        for index, entry in enumerate(with_pauses(entries))
        for text in _remarks(entry, language)
    )


def _remarks(entry: Entry, language: str) -> Iterator[Sentence]:
    word, forms = clipped(entry.word), forms_of(entry.word)
    if entry.clue and _gives_away(entry.clue, forms):
        yield sentence("The clue for “%(word)s” gives the word away.", word=word)
    alphabet = ALPHABETS[language]
    if all(map(alphabet.lacks_a_letter_of, forms)):
        yield sentence(
            "Part of “%(word)s” shows from the start, as it is not on the %(language)s keyboard.",
            word=word,
            language=alphabet.name,
        )
    if not all(is_fit_for_school(text, language) for text in {entry.word, *forms}):
        yield sentence("The school filter would stop the word “%(word)s”.", word=word)
    elif entry.clue and not is_fit_for_school(entry.clue, language):
        yield sentence("The school filter would stop the clue for “%(word)s”.", word=word)


def _gives_away(clue: str, forms: Sequence[str]) -> bool:
    clue = without_accents(clue.casefold())
    for form in forms:
        parts = _WORD.findall(_without_article(without_accents(form.casefold())))
        if parts and parts[0] in clue and _holds(clue, " ".join(parts)):
            return True
    return False


def _holds(clue: str, word: str) -> bool:
    spaced = f" {' '.join(_WORD.findall(clue))} "
    endings = ("",) if len(word) >= _SHORTEST_STEM else (" ", "s ") if len(word) > 2 else (" ",)
    return any(f" {word}{ending}" in spaced for ending in endings)


def _without_article(phrase: str) -> str:
    article = first_word(phrase)
    return phrase.removeprefix(article) if article in ANY_ARTICLE else phrase

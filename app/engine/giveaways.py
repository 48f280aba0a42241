"""Finding answers in the text that is printed beside them, such as a clue or a title."""

import re
from collections.abc import Iterable
from itertools import groupby

from app.engine.alphabet import Alphabet
from app.engine.notation.articles import article_places
from app.engine.text import graphemes
from app.engine.word import HIDDEN_LETTER, Word

GAP = HIDDEN_LETTER * 5  # the same for every word, so that it tells no length

# From these lengths on, a word is found inside longer ones too: "ship" in "shipping". The limit is
# higher for the sheet's other words, or "hen" would spoil every clue with "when" in it.
_INSIDE_ITS_OWN_CLUE, _INSIDE_ANY_TEXT = 3, 4


class Answers:
    """The words of one sheet, in any of their forms, whatever their case, accents or articles."""

    def __init__(self, words: Iterable[Word]) -> None:
        patterns: dict[Alphabet, list[str]] = {}
        for word in words:
            if len(word.spelling) > 1:  # a clue cannot do without "a"
                patterns.setdefault(word.alphabet, []).extend(_patterns(word, _INSIDE_ANY_TEXT))
        self._searches = [(alphabet, _any_of(its)) for alphabet, its in patterns.items()]

    def are_in(self, text: str) -> bool:
        return self.blanked_in(text) != text

    def blanked_in(self, text: str, clue_for: Word | None = None) -> str:
        """The text with a gap in place of each answer."""
        searches = list(self._searches)
        if clue_for:
            searches.append((clue_for.alphabet, _any_of(_patterns(clue_for, _INSIDE_ITS_OWN_CLUE))))
        letters = graphemes(text)
        found = {at for search in searches for at in _places_found(letters, *search)}
        runs = groupby(range(len(letters)), key=found.__contains__)
        return "".join(
            GAP if is_answer else "".join(letters[at] for at in run) for is_answer, run in runs
        )


def _patterns(word: Word, shortest_inside: int) -> list[str]:
    patterns = []
    for form in (word, *word.other_forms):
        articles = article_places(form.text, word.alphabet.code)
        bare = "".join(it for at, it in enumerate(form.text) if at not in articles)
        parts = re.findall(r"\w+", "".join(_folded(graphemes(bare), word.alphabet)))
        pattern = r"\W*".join(parts)  # "ice cream", "ice-cream" or "icecream"
        length = len("".join(parts))
        if length >= shortest_inside:
            patterns.append(pattern)
        elif length:
            ending = r"(?=s?\b)" if length > 2 else r"\b"
            patterns.append(rf"\b{pattern}{ending}")
    return patterns


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    """The longest comes first, so that "rainbow" is not taken for "rain"."""
    return re.compile("|".join(sorted(patterns, key=len, reverse=True)))


def _folded(letters: list[str], alphabet: Alphabet) -> list[str]:
    return [alphabet.spell(letter) or letter.casefold() for letter in letters]


def _places_found(letters: list[str], alphabet: Alphabet, pattern: re.Pattern[str]) -> list[int]:
    folded = _folded(letters, alphabet)
    # One letter may fold into two, as œ does.
    places = [at for at, keys in enumerate(folded) for _ in keys]
    matches = pattern.finditer("".join(folded))
    return [at for match in matches for at in places[match.start() : match.end()]]

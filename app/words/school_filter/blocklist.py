"""Judging one word against the lists of one language."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from app.words.school_filter.disguises import MASK, readings, respellings
from app.words.school_filter.lists import entries, entries_of_all_lists
from app.words.school_filter.patterns import any_of

_STRETCH = re.compile(r"(.)\1\1+")


class Blocklist:
    def __init__(self, language: str) -> None:
        innocent = entries_of_all_lists("innocent everywhere") + entries(language, "innocent here")
        self.innocent = frozenset(innocent)
        self._innocent_stems = [_padded(entry) for entry in innocent if "*" in entry]

        english = entries("en", "blocked everywhere") + entries("en", "compound cores")
        english = [entry for entry in english if entry not in self.innocent]
        blocked = {*entries_of_all_lists("blocked everywhere"), *entries(language, "blocked here")}
        blocked = blocked.union(*map(respellings, english)) - self.innocent
        self.entries = frozenset(blocked)

        self._words = {entry.strip("*").replace(" ", "") for entry in blocked}
        self._stems = re.compile(any_of(_padded(entry) for entry in blocked if "*" in entry))
        self._compound = _compound_pattern(set(entries("en", "compound cores")) - self.innocent)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_initial[word[0]].append(word)

    def blocks(self, word: str) -> bool:
        """Whether a lower-case word is a blocked one, openly or in disguise."""
        if word in self.innocent:
            return False
        if word.isascii() and word.isalpha() and not word.startswith("x"):
            return self._blocks_reading(word)
        return any(map(self._blocks_reading, readings(word)))

    def _blocks_reading(self, word: str) -> bool:
        if MASK in word:
            return self._blocks_masked(word)
        if _STRETCH.search(word):
            return self._blocks_stretched(word)
        return self._lists(word)

    def _lists(self, word: str) -> bool:
        if word in self.innocent:
            return False
        return word in self._words or bool(self._compound.fullmatch(word)) or self._has_stem(word)

    def _has_stem(self, word: str) -> bool:
        padded = f" {word} "
        hit = self._stems.search(padded)
        while hit and self._is_inside_innocent_stem(hit):
            hit = self._stems.search(padded, hit.start() + 1)
        return hit is not None

    def _is_inside_innocent_stem(self, hit: re.Match[str]) -> bool:
        start, end = hit.span()
        return any(
            stem in hit.string[max(0, end - len(stem)) : start + len(stem)]
            for stem in self._innocent_stems
        )

    def _blocks_stretched(self, word: str) -> bool:
        if self._lists(_STRETCH.sub(r"\1", word)) or self._lists(_STRETCH.sub(r"\1\1", word)):
            return True
        return any(_stretches(word, blocked) for blocked in self._by_initial.get(word[0], ()))

    def _blocks_masked(self, word: str) -> bool:
        fillings = [word.replace(MASK, filling) for filling in ("", *"aeiou")]
        # Stars before a word are emphasis, and a star after one letter is a grade: A*.
        if word.startswith(MASK) or word.count(MASK) > 1:
            fillings = fillings[:1]
        if any(map(self._blocks_reading, fillings)):
            return True
        return any(_masks(word, blocked) for blocked in self._by_initial.get(word[0], ()))


def _padded(entry: str) -> str:
    """A space marks each end of an entry at which the word must end too."""
    return f" {entry} ".replace(" *", "").replace("* ", "")


def _compound_pattern(cores: Iterable[str]) -> re.Pattern[str]:
    before = "|".join(entries("en", "before a core"))
    after = "|".join(entries("en", "after a core"))
    return re.compile(f"(?:{before}){{0,4}}{any_of(cores)}(?:{after}){{0,3}}")


def _masks(word: str, blocked: str) -> bool:
    return len(word) == len(blocked) and all(
        shown in (MASK, letter) for shown, letter in zip(word, blocked, strict=True)
    )


def _stretches(word: str, blocked: str) -> bool:
    """'booook' stretches 'book', but 'bokkk' does not."""
    if word[-1] != blocked[-1]:
        return False
    runs, blocked_runs = _runs(word), _runs(blocked)
    return len(runs) == len(blocked_runs) and all(map(str.startswith, runs, blocked_runs))


def _runs(word: str) -> list[str]:
    return ["".join(run) for _, run in groupby(word)]

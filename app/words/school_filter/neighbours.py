"""Finding what is spread over several pieces of text: phrases, and words pulled apart."""

import re
from operator import add

from app.words.school_filter.blocklist import Blocklist
from app.words.school_filter.disguises import respellings
from app.words.school_filter.letters import latin_readings
from app.words.school_filter.lists import entries

_LONE_LETTERS = re.compile(r" (?:\S ){3,}")
_ONE_LETTER_WORDS = "aiu"
_ENDINGS = ("", "s", "es", "ed", "er", "ers", "ing", "head")


class Neighbours:
    def __init__(self, blocklist: Blocklist, language: str) -> None:
        self._blocklist = blocklist
        # Honest words often add up to a short foreign one ("put a"), so those are left out.
        own = entries(language, "blocked everywhere") + entries(language, "blocked here")
        if language == "en":
            own += entries("en", "compound cores")
            own = [spelling for entry in own for spelling in respellings(entry)]
        phrases = [_as_pieces_read(entry) for entry in blocklist.entries if " " in entry]
        stems = [entry.strip("*") for entry in blocklist.entries if "*" in entry]
        inflected = [stem + ending for stem in stems for ending in _ENDINGS]
        self._targets = {entry.strip("*").replace(" ", "") for entry in own + phrases + inflected}
        self._beginnings = {
            target[:length] for target in self._targets for length in range(1, len(target) + 1)
        }

    def spell_something_blocked(self, pieces: list[str]) -> bool:
        line = f" {' '.join(pieces)} "
        if _LONE_LETTERS.search(line):
            if any(map(self._blocks_spelled_out, _LONE_LETTERS.findall(line))):
                return True
            # Read as one word, "c l a s s" no longer ends in another.
            pieces = _LONE_LETTERS.sub(lambda run: f" {run[0].replace(' ', '')} ", line).split()
        if self._beginnings.isdisjoint(map(add, pieces, pieces[1:])):
            return False
        return any(self._adds_up_from(start, pieces) for start in range(len(pieces) - 1))

    def _blocks_spelled_out(self, letters: str) -> bool:
        word = letters.replace(" ", "")
        if word[0] in _ONE_LETTER_WORDS and self._blocklist.blocks(word[1:]):
            return True
        return self._blocklist.blocks(word)

    def _adds_up_from(self, start: int, pieces: list[str]) -> bool:
        joined = pieces[start]
        for place in range(start + 1, len(pieces)):
            joined += pieces[place]
            if joined in self._targets:
                return True
            if joined not in self._beginnings:
                break
        return False


def _as_pieces_read(phrase: str) -> str:
    """Pieces have lost their accents, so "töte dich" must lose its own to match."""
    return " ".join(latin_readings(word)[0] for word in phrase.split())

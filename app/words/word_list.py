"""A list of words to play, whether it is built in or a teacher's own."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from app.engine.alphabet import Alphabet
from app.engine.word import Word
from app.sentences import Sentence, sentence

MAX_CLUE_LENGTH = 500
LEVEL_NAMES = {"easy": sentence("Easy"), "medium": sentence("Medium"), "hard": sentence("Hard")}


class ClueMode(StrEnum):
    AT_ONCE = "at-once"
    ON_REQUEST = "on-request"
    NEVER = "never"


@dataclass(frozen=True)
class Entry:
    word: str  # as written, with any alternatives: "grey / gray"
    clue: str = ""
    note: str = ""  # neither guessed nor spelled: a gender, a plural, phonetics
    group: str = ""  # a unit, a week or a spelling pattern

    @property
    def as_stored(self) -> list[str]:
        """What `Entry(*stored)` reads back. Most entries are only a word and a clue."""
        extras = [self.note, self.group] if self.note or self.group else []
        return [self.word, self.clue, *extras]


@dataclass(frozen=True)
class WordList:
    id: str
    title: str
    alphabet: Alphabet
    entries: tuple[Entry, ...]
    level: str = ""
    clue_mode: ClueMode = ClueMode.AT_ONCE
    shows_articles: bool = False

    @property
    def level_name(self) -> Sentence | None:
        """Only built-in lists have a level."""
        return LEVEL_NAMES.get(self.level)

    @cached_property
    def by_length(self) -> dict[int, list[Entry]]:
        """The entries, grouped by how many letters there are to guess."""
        groups: dict[int, list[Entry]] = {}
        for entry in self.entries:
            groups.setdefault(len(self.word_of(entry).spelling), []).append(entry)
        return groups

    def word_of(self, entry: Entry) -> Word:
        return Word(entry.word, self.alphabet, self.shows_articles)

    def clue_of(self, entry: Entry) -> str:
        return "" if self.clue_mode is ClueMode.NEVER else entry.clue

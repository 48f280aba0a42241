"""A list of words to play, whether it is built in or a teacher's own."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from app.engine.alphabet import Alphabet
from app.engine.errors import RuleError
from app.engine.phonics import alphabet_with, patterns_named
from app.engine.task import Task
from app.engine.word import Word, word_from
from app.sentences import Sentence, sentence

MAX_CLUE_LENGTH = 500
LEVEL_NAMES = {"easy": sentence("Easy"), "medium": sentence("Medium"), "hard": sentence("Hard")}

# How to ask for the words that are in no group, since an empty field asks for nothing.
UNGROUPED = "-"
_MOST_GROUPS_NAMED = 20


class UnknownGroup(RuleError):
    """The list has no group of this name."""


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
    picture: str = ""  # a picture clue: the id of a shipped picture, or of an upload
    recording: str = ""  # the id of an upload, which is played in place of the voice
    said_as: str = ""  # a respelling for the voice: "red", for the past tense of "read"

    @property
    def texts(self) -> list[str]:
        """What is typed in its row of a list. Most entries are only a word and a clue."""
        extras = [self.note, self.group] if self.note or self.group else []
        return [self.word, self.clue, *extras]

    @property
    def media(self) -> dict[str, str]:
        """Its picture and sound, by the name of their fields."""
        return {"picture": self.picture, "recording": self.recording, "said_as": self.said_as}

    @property
    def as_stored(self) -> list[str]:
        """What `Entry(*stored)` reads back."""
        has_media = self.picture or self.recording or self.said_as
        return list(vars(self).values()) if has_media else self.texts


@dataclass(frozen=True)
class WordList:
    id: str
    title: str
    alphabet: Alphabet
    entries: tuple[Entry, ...]
    level: str = ""
    clue_mode: ClueMode = ClueMode.AT_ONCE
    shows_articles: bool = False
    task: Task = Task.GUESS  # when it is practised alone

    @property
    def level_name(self) -> Sentence | None:
        """Only built-in lists have a level."""
        return LEVEL_NAMES.get(self.level)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(entry.word for entry in self.entries)

    @cached_property
    def by_length(self) -> dict[int, list[Entry]]:
        """The entries, by how many letters there are to guess."""
        by_length: dict[int, list[Entry]] = {}
        for entry in self.entries:
            by_length.setdefault(len(self.word_of(entry).spelling), []).append(entry)
        return by_length

    @property
    def groups(self) -> dict[str, int]:
        return group_sizes(self.entries)

    @cached_property
    def patterns(self) -> list[str]:
        return patterns_of(self.entries, self.alphabet)

    def with_pattern_keys(self) -> "WordList":
        """Call it before `in_groups`: the keys of one group alone would say what its words hold."""
        patterns = " ".join(self.alphabet.patterns or self.patterns)
        return replace(self, alphabet=alphabet_with(self.alphabet.code, patterns))

    def in_groups(self, names: Collection[str]) -> "WordList":
        """The list with only these groups' words, in the listed order. No name means them all."""
        if not names:
            return self
        groups, wanted = self.groups, set(names)
        for name in names:
            if name not in groups:
                raise UnknownGroup(_no_such_group(name, list(groups)))
        entries = tuple(it for it in self.entries if (it.group or UNGROUPED) in wanted)
        return replace(self, entries=entries)

    def word_of(self, entry: Entry) -> Word:
        return word_from(entry.word, self.alphabet, self.shows_articles)

    def clue_of(self, entry: Entry) -> str:
        return "" if self.clue_mode is ClueMode.NEVER else entry.clue

    def picture_of(self, entry: Entry) -> str:
        return "" if self.clue_mode is ClueMode.NEVER else entry.picture


def group_sizes(entries: Iterable[Entry]) -> dict[str, int]:
    """How many words each group has, in the listed order. Empty if no word is in a group."""
    sizes = Counter(entry.group or UNGROUPED for entry in entries)
    return {} if sizes.keys() == {UNGROUPED} else dict(sizes)


def patterns_of(entries: Iterable[Entry], alphabet: Alphabet) -> list[str]:
    """The spelling patterns that the groups are named for, in ABC order, which tells nothing."""
    groups: dict[str, list[str]] = {}
    for entry in entries:
        groups.setdefault(entry.group, []).append(entry.word)
    named = (patterns_named(group, words, alphabet) for group, words in groups.items())
    return sorted({pattern for patterns in named for pattern in patterns})


def _no_such_group(name: str, groups: list[str]) -> Sentence:
    if not groups:
        return sentence("There is no group “%(name)s”: these words have no groups.", name=name)
    return sentence(
        "There is no group “%(name)s”; choose from %(groups)s.",
        name=name,
        groups=", ".join(groups[:_MOST_GROUPS_NAMED])
        + ("…" if groups[_MOST_GROUPS_NAMED:] else ""),
    )

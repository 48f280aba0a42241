"""The word lists that ship with the game, one file each in lists/."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from app.engine.alphabet import Alphabet
from app.engine.languages import alphabet_for

DEFAULT_LIST_ID = "en-medium"
MAX_CLUE_LENGTH = 500

_FOLDER = Path(__file__).with_name("lists")
_LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Entry:
    word: str
    clue: str = ""


@dataclass(frozen=True)
class WordList:
    id: str
    title: str
    level: str
    alphabet: Alphabet
    entries: tuple[Entry, ...]

    @cached_property
    def by_length(self) -> dict[int, list[Entry]]:
        """The entries, grouped by how many letters there are to guess."""
        groups: dict[int, list[Entry]] = {}
        for entry in self.entries:
            groups.setdefault(len(self.alphabet.spell(entry.word)), []).append(entry)
        return groups


@cache
def builtin_lists() -> dict[str, WordList]:
    lists = sorted(map(_read_list, _FOLDER.glob("*.txt")), key=lambda it: _LEVELS.index(it.level))
    return {word_list.id: word_list for word_list in lists}


def _read_list(path: Path) -> WordList:
    """`# key: value` lines describe the list; any other line is a word, then a tab and a clue."""
    about: dict[str, str] = {}
    entries = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            key, _, value = line.removeprefix("#").partition(":")
            about[key.strip()] = value.strip()
        elif line:
            entries.append(Entry(*line.split("\t")))
    language = path.stem.partition("-")[0]
    return WordList(
        path.stem, about["title"], about["level"], alphabet_for(language), tuple(entries)
    )

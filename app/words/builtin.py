"""The word lists that ship with the game, one file each in lists/."""

from functools import cache
from pathlib import Path

from app.engine.languages import ENGLISH, alphabet_for
from app.words.word_list import Entry, WordList

DEFAULT_LIST_ID = "en-medium"
GRADED_LIST_IDS = ("en-easy", DEFAULT_LIST_ID, "en-hard")

_FOLDER = Path(__file__).with_name("lists")
_LEVELS = ("easy", "medium", "hard")


@cache
def builtin_lists() -> dict[str, WordList]:
    """English first, its graded lists before its themes; then by language, easiest first."""
    lists = sorted(map(_read_list, _FOLDER.glob("*.txt")), key=_place_in_menu)
    return {word_list.id: word_list for word_list in lists}


def _place_in_menu(word_list: WordList) -> tuple[bool, str, bool, int, str]:
    return (
        word_list.alphabet is not ENGLISH,
        word_list.alphabet.name,
        word_list.id not in GRADED_LIST_IDS,
        _LEVELS.index(word_list.level),
        word_list.id,
    )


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
    alphabet = alphabet_for(path.stem.partition("-")[0])
    return WordList(path.stem, about["title"], alphabet, tuple(entries), about["level"])

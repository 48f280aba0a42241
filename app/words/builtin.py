"""The word lists that ship with the game, one file each in lists/."""

from functools import cache
from pathlib import Path

from app.engine.languages import ENGLISH, alphabet_for
from app.sentences import Sentence, sentence
from app.words.word_list import LEVEL_NAMES, Entry, WordList

DEFAULT_LIST_ID = "en-medium"
GRADED_LIST_IDS = ("en-easy", DEFAULT_LIST_ID, "en-hard")

_FOLDER = Path(__file__).with_name("lists")
# The English lists' titles, repeated here so that the message extractor finds them.
_TRANSLATED_TITLES = (
    sentence("Animals"),
    sentence("Countries"),
    sentence("Early readers"),
    sentence("Easy English"),
    sentence("Fairy tales"),
    sentence("Food"),
    sentence("Hard English"),
    sentence("Jobs"),
    sentence("Medium English"),
    sentence("Music"),
    sentence("Numbers and shapes"),
    sentence("Science"),
    sentence("Space"),
    sentence("Sports"),
    sentence("The body"),
    sentence("The ocean"),
    sentence("Weather"),
)


@cache
def builtin_lists() -> dict[str, WordList]:
    """English first, its graded lists before its themes; then by language, easiest first."""
    lists = sorted(map(_read_list, _FOLDER.glob("*.txt")), key=_place_in_menu)
    return {word_list.id: word_list for word_list in lists}


def builtin_title(list_id: str) -> Sentence | str:
    """A built-in list's title for a page, or "" if no built-in list has that id.

    A list in another language is titled in that language for every reader, as in "Les animaux".
    """
    title = builtin_lists()[list_id].title if list_id in builtin_lists() else ""
    return next((it for it in _TRANSLATED_TITLES if it.text == title), title)


def _place_in_menu(word_list: WordList) -> tuple[bool, str, bool, int, str]:
    return (
        word_list.alphabet is not ENGLISH,
        str(word_list.alphabet.name),
        word_list.id not in GRADED_LIST_IDS,
        list(LEVEL_NAMES).index(word_list.level),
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

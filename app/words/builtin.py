"""The word lists that ship with the game: those written out in lists/, and beginners' lists."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from app.engine.languages import ALPHABETS, ENGLISH, alphabet_for
from app.sentences import Sentence, sentence
from app.words import phonics
from app.words.pictures import themes
from app.words.word_list import LEVEL_NAMES, Entry, WordList

DEFAULT_LIST_ID = "en-medium"
# These have a dictionary, and easy, medium and hard lists.
DICTIONARY_LANGUAGES = ("en", "fr", "de", "it", "es")
GRADED_LIST_IDS = {f"{code}-{level}" for code in DICTIONARY_LANGUAGES for level in LEVEL_NAMES}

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
    *themes.TITLES.values(),
    *phonics.TITLES.values(),
)


class _BuiltinLists(Mapping[str, WordList]):
    """Reads a graded list, or a language's beginners' lists, only when asked for it."""

    def __getitem__(self, list_id: str) -> WordList:
        if list_id in GRADED_LIST_IDS:
            return _read_list(list_id)
        language = list_id.partition("-")[0]
        return written_lists().get(list_id) or lists_for_beginners(language)[list_id]

    def __iter__(self) -> Iterator[str]:
        yield from (f"{code}-{level}" for code in DICTIONARY_LANGUAGES for level in LEVEL_NAMES)
        yield from written_lists()
        for language in ALPHABETS:
            yield from lists_for_beginners(language)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def builtin_lists() -> Mapping[str, WordList]:
    """Every built-in list, by its id."""
    return _BuiltinLists()


@cache
def lists_for_beginners(language: str) -> dict[str, WordList]:
    """A language's picture themes and, in English, phonics. An unknown language is a KeyError."""
    lists = themes.picture_themes(ALPHABETS[language])
    if language == ENGLISH.code:
        lists += phonics.phonics_lists()
    return {word_list.id: word_list for word_list in lists}


@cache
def written_lists() -> dict[str, WordList]:
    """The themes with written clues. English first; then by language, easiest first."""
    ids = {path.stem for path in _FOLDER.glob("*.txt")} - GRADED_LIST_IDS
    lists = sorted(map(_read_list, ids), key=_place_in_menu)
    return {word_list.id: word_list for word_list in lists}


def graded_lists(language: str) -> list[WordList]:
    """The language's easy, medium and hard lists, if it has them. They are long, with no clues."""
    ids = (f"{language}-{level}" for level in LEVEL_NAMES)
    return [_read_list(it) for it in ids if it in GRADED_LIST_IDS]


def medium_list_id(language: str) -> str:
    """English stands in for a language that has no graded lists."""
    return f"{language}-medium" if language in DICTIONARY_LANGUAGES else DEFAULT_LIST_ID


@cache
def themes_in(language: str) -> tuple[WordList, ...]:
    """The short lists on one topic: those with pictures, then those with written clues."""
    lists = (*lists_for_beginners(language).values(), *written_lists().values())
    return tuple(it for it in lists if it.alphabet.code == language and it.id not in phonics.TITLES)


@lru_cache(maxsize=256)
def builtin_title(list_id: str) -> Sentence | str:
    """A built-in list's title for a page, or "" if no built-in list has that id.

    A written list in another language has its own title for every reader, as in "Les animaux".
    """
    title = builtin_lists()[list_id].title if list_id in builtin_lists() else ""
    return next((it for it in _TRANSLATED_TITLES if it.text == title), title)


def _place_in_menu(word_list: WordList) -> tuple[bool, str, int, str]:
    return (
        word_list.alphabet is not ENGLISH,
        str(word_list.alphabet.name),
        list(LEVEL_NAMES).index(word_list.level),
        word_list.id,
    )


@cache
def _read_list(list_id: str) -> WordList:
    """`# key: value` lines describe the list; any other line is a word, then a tab and a clue."""
    about: dict[str, str] = {}
    entries = []
    for line in (_FOLDER / f"{list_id}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            key, _, value = line.removeprefix("#").partition(":")
            about[key.strip()] = value.strip()
        elif line:
            entries.append(Entry(*line.split("\t")))
    alphabet = alphabet_for(list_id.partition("-")[0])
    return WordList(list_id, about["title"], alphabet, tuple(entries), about["level"])

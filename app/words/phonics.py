"""The English phonics lists and common exception words, one file each in lists/phonics/."""

from pathlib import Path

from app.engine.languages import ENGLISH
from app.sentences import sentence
from app.words.pictures import picture_for
from app.words.word_list import Entry, WordList

FOLDER = Path(__file__).with_name("lists") / "phonics"
# In teaching order.
TITLES = {
    "en-phonics-2": sentence("Phonics 2: first letters"),
    "en-phonics-3": sentence("Phonics 3: j to ng"),
    "en-phonics-3-vowels": sentence("Phonics 3: vowels"),
    "en-phonics-4": sentence("Phonics 4: blends"),
    "en-phonics-5": sentence("Phonics 5: new spellings"),
    "en-exceptions-1": sentence("Year 1 exception words"),
    "en-exceptions-2": sentence("Year 2 exception words"),
}


def is_phonics(list_id: str) -> bool:
    """Whether it is one of these lists, for which pages offer pattern keys already switched on."""
    return list_id in TITLES


def phonics_lists() -> list[WordList]:
    return [
        WordList(list_id, str(title), ENGLISH, _entries_of(list_id))
        for list_id, title in TITLES.items()
    ]


def steps_of(list_id: str) -> list[tuple[str, list[str]]]:
    """Each line's pattern and words, as in "sh: ship shop". Exception words have no pattern."""
    lines = (FOLDER / f"{list_id}.txt").read_text(encoding="utf-8").splitlines()
    parts = (line.rpartition(":") for line in lines if not line.startswith("#"))
    return [(pattern, words.split()) for pattern, _, words in parts]


def _entries_of(list_id: str) -> tuple[Entry, ...]:
    return tuple(
        Entry(word, group=pattern, picture=picture_for(word, ENGLISH.code) or "")
        for pattern, words in steps_of(list_id)
        for word in words
    )

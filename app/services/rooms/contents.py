"""A room in the engine's terms."""

from collections.abc import Sequence

from app.engine.game import Rules
from app.engine.languages import alphabet_for
from app.storage.models import Room, RoomWord
from app.words.word_list import ClueMode, Entry, WordList


def rules_of(room: Room) -> Rules:
    return Rules(room.lives, room.vowel_help, room.first_letter)


def as_word_list(room: Room, words: Sequence[RoomWord]) -> WordList:
    return WordList(
        id=room.code,
        title=room.title,
        alphabet=alphabet_for(room.language),
        entries=tuple(Entry(it.word, it.clue) for it in words),
        clue_mode=ClueMode(room.clue_mode),
        shows_articles=room.shows_articles,
    )

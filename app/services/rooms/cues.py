"""A word to spell with no guessing needs a cue to say which it is: a sound, a clue or a picture."""

from app.services.rooms import words
from app.services.voice.voices import can_be_heard
from app.storage.models import Room
from app.words.word_list import Entry, WordList


def has_cue(entry: Entry, word_list: WordList, *, says_words: bool) -> bool:
    is_heard = says_words and can_be_heard(entry, word_list.alphabet.code)
    return is_heard or bool(word_list.clue_of(entry) or word_list.picture_of(entry))


def words_without_cue(room: Room, entries: list[Entry] | None = None) -> list[str]:
    """Those that the teacher must read aloud. Give the `entries` if they are not stored yet."""
    if room.asks_guessing:
        return []
    word_list = words.as_word_list(room, entries or words.every_entry(room).values())
    return [
        entry.word
        for entry in word_list.entries
        if not has_cue(entry, word_list, says_words=room.says_words)
    ]

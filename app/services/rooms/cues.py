"""A word to spell with no guessing needs a cue to say which it is: a sound, a clue or a picture."""

from app.engine.giveaways import Answers
from app.engine.word import Word
from app.sentences import plural, sentence
from app.services.errors import Refused
from app.services.rooms import words
from app.services.voice.voices import can_be_heard
from app.storage.models import Room
from app.words.word_list import Entry, WordList

_MOST_WORDS_NAMED = 20


def has_cue(entry: Entry, word_list: WordList, *, says_words: bool) -> bool:
    is_heard = says_words and can_be_heard(entry, word_list.alphabet.code)
    has_clue = word_list.clue_of(entry).casefold() not in {"", entry.word.casefold()}
    return is_heard or has_clue or bool(word_list.picture_of(entry))


def clue_to_spell_from(clue: str, word: Word) -> str:
    """With a gap for the word, as a dictation's clue is often a sentence that uses it."""
    return Answers([]).blanked_in(clue, clue_for=word)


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


def require_cues(room: Room, entries: list[Entry]) -> None:
    """Before the room is stored. The refusal names the words, and the easiest way to mend it."""
    without = words_without_cue(room, entries)
    if not without:
        return
    if all(can_be_heard(entry, room.language) for entry in entries if entry.word in without):
        remedy = sentence("Tick “Let the word be heard”, or “I will read the words aloud”.")
    else:
        remedy = sentence("Add clues or pictures, or tick “I will read the words aloud”.")
    reason = plural(
        "%(num)s word has no sound, clue or picture to spell it from: %(words)s. %(remedy)s",
        "%(num)s words have no sound, clue or picture to spell them from, such as %(words)s. "
        "%(remedy)s",
        len(without),
        words=without[:_MOST_WORDS_NAMED],
        remedy=remedy,
    )
    raise Refused("task", reason)

"""Asking for clips before anyone needs them. Call these once the words have been saved."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.services.rooms import words
from app.services.voice import clips, maker
from app.services.voice.clips import Source, source_of_game
from app.services.voice.voices import voice_folder
from app.storage.games import StoredGame
from app.storage.models import Room
from app.words.voice.phrases import Phrase, clue_phrase, word_phrase
from app.words.word_list import Entry, WordList

# A lesson reaches only a few of a long list's words. The rest are made when they are played.
MOST_WORDS_AHEAD = 200


def prepare(source: Source, word_list: WordList, *, with_clues: bool) -> None:
    """Every word can be heard once it is shown. Clues are heard only with a hidden word."""
    if not voice_folder().models():
        return
    first = replace(word_list, entries=word_list.entries[:MOST_WORDS_AHEAD])
    orders = clips.orders_for(source, _phrases_of(first, with_clues))
    if source.list_id:
        clips.keep_only(source.list_id, orders)
    if orders:
        maker.ask_for(source, orders)


def prepare_room(room: Room, entries: Iterable[Entry]) -> None:
    if not room.is_cheat:  # whose words are not known until they have been played
        source = Source(room.owner_id, room_id=room.id)
        prepare(source, words.as_word_list(room, entries), with_clues=room.says_words)


def prepare_game(stored: StoredGame) -> None:
    """For a game outside a room, whose player is about to press the button."""
    if not stored.says_words:
        return
    word, source = stored.game.word, source_of_game(stored)
    spoken = None if stored.recording else word_phrase(word, stored.said_as)
    phrases = filter(None, [spoken, clue_phrase(stored.clue, word.alphabet.code)])
    # One that is there already stays with its list, which will outlast this game.
    if missing := [it for it in clips.orders_for(source, phrases) if not clips.is_queued(it)]:
        maker.ask_for(source, missing, is_urgent=True)


def _phrases_of(word_list: WordList, with_clues: bool) -> Iterator[Phrase]:
    for entry in word_list.entries:
        if not entry.recording:
            yield word_phrase(word_list.word_of(entry), entry.said_as)
    # After all the words, because the clues may need another voice to be loaded.
    for entry in word_list.entries if with_clues else ():
        if clue := clue_phrase(word_list.clue_of(entry), word_list.alphabet.code):
            yield clue

"""Asking for clips before anyone needs them. Call these once the words have been saved."""

from collections.abc import Iterator
from dataclasses import replace

from app.services.voice import clips
from app.services.voice.clips import Order, Source
from app.services.voice.maker import wake_maker
from app.services.voice.voices import voice_folder
from app.words.voice.phrases import Phrase, clue_phrase, word_phrase
from app.words.word_list import WordList

# A lesson reaches only a few of a long list's words. The rest are made when they are played.
MOST_WORDS_AHEAD = 200


def prepare(source: Source, word_list: WordList, *, with_clues: bool) -> None:
    """Every word can be heard once it is shown. Clues are heard only with a hidden word."""
    orders: list[Order] = []
    if voice_folder().models():
        first = replace(word_list, entries=word_list.entries[:MOST_WORDS_AHEAD])
        orders = clips.orders_for(source, _phrases_of(first, with_clues))
        if source.list_id:
            clips.keep_only(source.list_id, orders)
    if orders:
        clips.queue(source, orders)
        wake_maker()


def _phrases_of(word_list: WordList, with_clues: bool) -> Iterator[Phrase]:
    for entry in word_list.entries:
        if not entry.recording:
            yield word_phrase(word_list.word_of(entry), entry.said_as)
        if with_clues and (clue := clue_phrase(word_list.clue_of(entry), word_list.alphabet.code)):
            yield clue

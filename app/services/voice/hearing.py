"""Who may hear a word or its clue, and the sound that they get."""

import threading
import time

from app.engine.game import Status
from app.engine.word import Word
from app.services.errors import NotFound
from app.services.lists import own_lists
from app.services.media import uploads
from app.services.media.picture_clues import holds_clue_back
from app.services.rooms import answer_visibility, words
from app.services.voice import ahead, clips, maker
from app.services.voice.clips import Order, Source, source_of_game
from app.storage.database import db
from app.storage.games import StoredGame, latest_game
from app.storage.models import GameRow, OwnList, Room
from app.words.media import Media
from app.words.voice.phrases import Phrase, clue_phrase, word_phrase
from app.words.word_list import Entry

WAIT_SECONDS = 15.0
_PAUSE_SECONDS = 0.1
# A worker answers four requests at once. Only one may wait, so that the lesson goes on.
_place_to_wait = threading.Lock()


class NotReady(Exception):
    """The clip is being made. Ask again soon."""


def of_board(stored: StoredGame, room: Room | None, *, is_clue: bool) -> Media:
    """For someone who may see this board."""
    game, shows_answer = stored.game, answer_visibility.may_see_answer(room, stored)
    if is_clue:
        is_allowed = stored.says_words and not holds_clue_back(stored, shows_answer=shows_answer)
    else:
        is_allowed = stored.says_words or shows_answer or game.status is Status.WON
    if not is_allowed:
        raise NotFound
    entry = Entry("", stored.clue, recording=stored.recording, said_as=stored.said_as)
    source = Source(room.owner_id, room_id=room.id) if room else source_of_game(stored)
    return of_entry(source, entry, game.word, is_clue=is_clue)


def of_rooms_word(room: Room, position: int, *, is_clue: bool) -> Media:
    """For the room's host, who may read all of its words."""
    if position >= room.word_count:
        raise NotFound
    if room.is_cheat:  # its word is settled only when the game ends
        board = latest_game(GameRow.room_id == room.id, GameRow.word_index == position)
        if board is None:
            raise NotFound
        return of_board(board, room, is_clue=is_clue)
    entry = words.entry_at(room, position)
    word = words.new_game(room, entry).word
    return of_entry(Source(room.owner_id, room_id=room.id), entry, word, is_clue=is_clue)


def of_lists_word(row: OwnList, entry: Entry) -> Media:
    """For the list's owner."""
    word = own_lists.contents_of(row).word_of(entry)
    return of_entry(Source(row.owner_id, list_id=row.id), entry, word)


def of_entry(source: Source, entry: Entry, word: Word, *, is_clue: bool = False) -> Media:
    """The teacher's recording, or else a voice's clip. The caller has decided who may hear it."""
    if is_clue:
        return _clip(source, clue_phrase(entry.clue, word.alphabet.code))
    if entry.recording:
        return uploads.read_upload(entry.recording)
    return _clip(source, word_phrase(word, entry.said_as))


def _clip(source: Source, phrase: Phrase | None) -> Media:
    orders = clips.orders_for(source, [phrase] if phrase else [])
    if not orders:
        raise NotFound
    return Media(clips.sound_of(orders[0]) or _make_now(source, orders[0]), "audio/mpeg")


def _make_now(source: Source, order: Order) -> bytes:
    """Puts a clip first in the queue, and waits a little for it."""
    if not clips.is_queued(order):
        _prepare_the_rest(source)
    maker.ask_for(source, [order], is_urgent=True)
    if not _place_to_wait.acquire(blocking=False):
        raise NotReady
    try:
        give_up_at = time.monotonic() + WAIT_SECONDS
        while not (sound := clips.sound_of(order)):
            if time.monotonic() >= give_up_at or not clips.is_queued(order):
                raise NotReady
            time.sleep(_PAUSE_SECONDS)
        return sound
    finally:
        _place_to_wait.release()


def _prepare_the_rest(source: Source) -> None:
    """The voice may be newer than a room or a list, and then its other words are missing too."""
    if source.room_id:
        room = db.session.get_one(Room, source.room_id)
        ahead.prepare_room(room, words.entries_at(room, range(ahead.MOST_WORDS_AHEAD)).values())
    elif source.list_id:
        row = db.session.get_one(OwnList, source.list_id)
        ahead.prepare(source, own_lists.contents_of(row), with_clues=True)

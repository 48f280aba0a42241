"""A room's own copy of its words."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import bindparam, insert, select

from app.engine.game import Game, Rules, word_under
from app.engine.phonics import alphabet_with
from app.engine.task import Task
from app.services.media import uploads
from app.storage.database import db
from app.storage.models import GameRow, Room, RoomWord
from app.words.word_list import ClueMode, Entry, WordList

# In the order of an Entry's fields.
ENTRY_COLUMNS = (
    *(RoomWord.word, RoomWord.clue, RoomWord.note, RoomWord.group_name),
    *(RoomWord.picture, RoomWord.recording, RoomWord.said_as),
)
_ENTRIES = (
    select(RoomWord.position, *ENTRY_COLUMNS)
    .filter_by(room_id=bindparam("room_id"))
    .order_by(RoomWord.position)
)
_ENTRIES_AT = _ENTRIES.where(RoomWord.position.in_(bindparam("positions", expanding=True)))
_DEALT_ENTRIES = _ENTRIES.where(
    RoomWord.position.in_(select(GameRow.word_index).filter_by(room_id=bindparam("room_id")))
)

Entries = dict[int, Entry]  # by position, in order


def keep_copy(room: Room, entries: Sequence[Entry]) -> None:
    uploads.keep_copies(room.owner_id, entries)
    names = [column.key for column in ENTRY_COLUMNS]
    rows = [
        dict(zip(names, vars(entry).values(), strict=True), position=at)
        for at, entry in enumerate(entries)
    ]
    db.session.connection().execute(insert(RoomWord).values(room_id=room.id), rows)


def every_entry(room: Room) -> Entries:
    return _by_position(db.session.connection().execute(_ENTRIES, {"room_id": room.id}))


def dealt_entries(room: Room) -> Entries:
    """Of a list of thousands, a lesson reaches only a few."""
    return _by_position(db.session.connection().execute(_DEALT_ENTRIES, {"room_id": room.id}))


def entries_at(room: Room, positions: Collection[int]) -> Entries:
    values = {"room_id": room.id, "positions": list(positions)}
    return _by_position(db.session.connection().execute(_ENTRIES_AT, values))


def entry_at(room: Room, position: int) -> Entry:
    return entries_at(room, [position])[position]


def rules_of(room: Room) -> Rules:
    return Rules(room.lives, room.vowel_help, room.first_letter, Task(room.task))


def new_game(room: Room, entry: Entry) -> Game:
    alphabet = alphabet_with(room.language, room.patterns)
    word = word_under(room.rules_version, entry.word, alphabet, room.shows_articles)
    return Game(word, rules_of(room), rules_version=room.rules_version)


def as_word_list(room: Room, entries: Iterable[Entry]) -> WordList:
    return WordList(
        id=room.builtin_list_id or "",
        title="",
        alphabet=alphabet_with(room.language, room.patterns),
        entries=tuple(entries),
        clue_mode=ClueMode(room.clue_mode),
        shows_articles=room.shows_articles,
    )


def _by_position(rows: Iterable[Sequence[Any]]) -> Entries:
    return {position: Entry(*columns) for position, *columns in rows}

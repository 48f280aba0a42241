"""Dealing a room's boards, which are ordinary game rows. All part of the caller's transaction."""

import hashlib
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from app.engine.game import MAX_LIVES, Game
from app.services.rooms import homework
from app.services.rooms.boards import IS_PLAYING, OF_PUPIL, room_time, timer_from_now
from app.services.rooms.contents import as_word_list, rules_of
from app.storage.database import db
from app.storage.games import (
    EVERY_GAME,
    add_game,
    latest_game,
    read_games,
)
from app.storage.models import GameRow, Pupil, Room, RoomWord
from app.storage.models.rooms import Mode, Phase
from app.words.word_list import ClueMode

_OPEN_OF_PUPIL = EVERY_GAME.where(OF_PUPIL, IS_PLAYING)
_DEALT_TO_PUPIL = select(GameRow.word_index).where(OF_PUPIL)
_ROOM_WORD = select(RoomWord).filter_by(
    room_id=bindparam("room_id"), position=bindparam("position")
)


def room_word(room: Room, position: int) -> RoomWord:
    return db.session.scalars(_ROOM_WORD, {"room_id": room.id, "position": position}).one()


def deal_to(room: Room, pupil: Pupil) -> None:
    """Give the pupil the board that they should now have, unless they already have it."""
    if room.mode == Mode.TOGETHER or read_games(_OPEN_OF_PUPIL, pupil_id=pupil.id):
        return
    if pupil.retry_words:
        position, *pupil.retry_words = pupil.retry_words
        last = latest_game(GameRow.pupil_id == pupil.id, GameRow.word_index == position)
        _deal(room, position, pupil, None, retry_number=last.retry_number + 1 if last else 1)
    elif room.phase != Phase.OPEN or homework.is_past_deadline(room, pupil):
        return
    elif room.mode == Mode.RACE:
        if room.word_index not in dealt_positions(pupil):
            _deal(room, room.word_index, pupil, room.due_at)
    elif (next_position := _next_position(room, pupil)) is not None:
        _deal(room, next_position, pupil, timer_from_now(room))


def deal_on_arrival(room: Room, pupil: Pupil) -> None:
    """After their first word, a paced pupil asks for each, since dealing starts its timer."""
    if room.mode == Mode.RACE or not dealt_positions(pupil):
        deal_to(room, pupil)


def lives_for(room: Room, pupil: Pupil | None) -> int:
    return min(MAX_LIVES, room.lives + (pupil.extra_lives if pupil else 0))


def void_positions(room: Room) -> set[int]:
    return set(
        db.session.scalars(select(RoomWord.position).filter_by(room_id=room.id, is_void=True))
    )


def deal_to_class(room: Room) -> None:
    _deal(room, room.word_index, None, None)


def dealt_positions(pupil: Pupil) -> set[int | None]:
    return set(db.session.connection().scalars(_DEALT_TO_PUPIL, {"pupil_id": pupil.id}))


def _next_position(room: Room, pupil: Pupil) -> int | None:
    def place_in_own_order(position: int) -> bytes:
        return hashlib.sha256(f"{pupil.public_id} {position}".encode()).digest()

    dealt = dealt_positions(pupil)
    left = [position for position in range(room.word_count) if position not in dealt]
    if not left:
        return None
    return min(left, key=place_in_own_order) if room.shuffles else left[0]


def _deal(
    room: Room, position: int, pupil: Pupil | None, due_at: datetime | None, retry_number: int = 0
) -> None:
    word_list = as_word_list(room, [room_word(room, position)])
    entry = word_list.entries[0]
    add_game(
        None,
        Game(word_list.word_of(entry), replace(rules_of(room), lives=lives_for(room, pupil))),
        is_cheat=room.is_cheat,
        picture=room.picture,
        clue=word_list.clue_of(entry),
        clue_on_request=word_list.clue_mode is ClueMode.ON_REQUEST,
        room_id=room.id,
        pupil_id=pupil.id if pupil else None,
        word_index=position,
        started_at=room_time(room),
        retry_number=retry_number,
        due_at=due_at and due_at + timedelta(seconds=pupil.extra_seconds if pupil else 0),
    )

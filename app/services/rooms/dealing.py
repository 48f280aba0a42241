"""Boards in a room: ordinary game rows that point at it. All part of the caller's transaction."""

import hashlib
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, select

from app.clock import utc_now
from app.engine.errors import MoveRefused
from app.engine.game import MAX_LIVES, Game, MoveKind, Status
from app.services.rooms import homework
from app.services.rooms.creating import as_word_list, rules_of
from app.storage.database import db
from app.storage.games import (
    EVERY_GAME,
    LATEST_GAME,
    StoredGame,
    add_game,
    apply_move,
    games_where,
    latest_game,
    read_game,
    read_games,
)
from app.storage.models import GameRow, Pupil, Room, RoomWord
from app.storage.models.rooms import Mode, Phase
from app.words.word_list import ClueMode

IS_PLAYING = GameRow.status == Status.PLAYING.value

_IN_ROOM = GameRow.room_id == bindparam("room_id")
_OF_PUPIL = GameRow.pupil_id == bindparam("pupil_id")
_LATEST_IN_ROOM = LATEST_GAME.where(_IN_ROOM)
_LATEST_OF_PUPIL = LATEST_GAME.where(_OF_PUPIL)
_OPEN_IN_ROOM = EVERY_GAME.where(_IN_ROOM, IS_PLAYING)
_OPEN_OF_PUPIL = EVERY_GAME.where(_OF_PUPIL, IS_PLAYING)
_OVERDUE_IN_ROOM = _OPEN_IN_ROOM.where(GameRow.due_at <= bindparam("now"))
_DEALT_TO_PUPIL = select(GameRow.word_index).where(_OF_PUPIL)
_ROOM_WORD = select(RoomWord).filter_by(
    room_id=bindparam("room_id"), position=bindparam("position")
)


def current_game(room: Room, pupil: Pupil | None) -> StoredGame | None:
    """The pupil's newest board. In a together room, that is the class's."""
    if room.mode == Mode.TOGETHER:
        return read_game(_LATEST_IN_ROOM, room_id=room.id)
    return read_game(_LATEST_OF_PUPIL, pupil_id=pupil.id) if pupil else None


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


def require_open(room: Room, stored: StoredGame) -> None:
    is_current = room.mode == Mode.PACED or stored.word_index == room.word_index
    if not stored.is_retry and (room.phase != Phase.OPEN or not is_current):
        raise MoveRefused("Too late: that word is closed.")
    if room.paused_at:
        raise MoveRefused("The game is paused.")


def has_dealt(room: Room) -> bool:
    return read_game(_LATEST_IN_ROOM, room_id=room.id) is not None


def dealt_positions(pupil: Pupil) -> set[int | None]:
    return set(db.session.connection().scalars(_DEALT_TO_PUPIL, {"pupil_id": pupil.id}))


def room_time(room: Room) -> datetime:
    """The room's clock stands still during a pause."""
    return room.paused_at or utc_now()


def timer_from_now(room: Room) -> datetime | None:
    return room_time(room) + timedelta(seconds=room.timer_seconds) if room.timer_seconds else None


def open_games(room: Room) -> list[StoredGame]:
    return read_games(_OPEN_IN_ROOM, room_id=room.id)


def overdue_games(room: Room) -> list[StoredGame]:
    return read_games(_OVERDUE_IN_ROOM, room_id=room.id, now=room_time(room))


def time_out(stored: StoredGame) -> StoredGame:
    return apply_move(stored, lambda game: game.cut_short(MoveKind.TIME_OUT), at=stored.due_at)


def stop_open_games(room: Room) -> None:
    for stored in overdue_games(room):
        time_out(stored)
    for stored in open_games(room):
        if not stored.is_retry:
            stop(stored)


def stop(stored: StoredGame) -> StoredGame:
    last_played = stored.moved_at or stored.started_at
    return apply_move(stored, lambda game: game.cut_short(MoveKind.STOP), at=last_played)


def take_back_unplayed(room: Room) -> None:
    """For a room that opens again: a board that closed before its first guess is dealt afresh."""
    boards = games_where(GameRow.room_id == room.id, GameRow.move_count == 1)
    unplayed = [stored.id for stored in boards if stored.game.ended_by is MoveKind.STOP]
    db.session.execute(delete(GameRow).where(GameRow.id.in_(unplayed)))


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

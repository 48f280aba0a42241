"""A room's boards, its clock, and ending them. All part of the caller's transaction."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete

from app.clock import utc_now
from app.engine.errors import MoveRefused
from app.engine.game import MoveKind, Status
from app.storage.database import db
from app.storage.games import (
    EVERY_GAME,
    StoredGame,
    apply_move,
    games_where,
    newest_where,
    read_game,
    read_games,
)
from app.storage.models import GameRow, Pupil, Room
from app.storage.models.rooms import Mode, Phase

IS_PLAYING = GameRow.status == Status.PLAYING.value
_IN_ROOM = GameRow.room_id == bindparam("room_id")
OF_PUPIL = GameRow.pupil_id == bindparam("pupil_id")
_LATEST_IN_ROOM = newest_where(_IN_ROOM)
_LATEST_OF_PUPIL = newest_where(OF_PUPIL)
_OPEN_IN_ROOM = EVERY_GAME.where(_IN_ROOM, IS_PLAYING)
_OVERDUE_IN_ROOM = _OPEN_IN_ROOM.where(GameRow.due_at <= bindparam("now"))


def current_game(room: Room, pupil: Pupil | None) -> StoredGame | None:
    """The pupil's newest board. In a together room, that is the class's."""
    if room.mode == Mode.TOGETHER:
        return read_game(_LATEST_IN_ROOM, room_id=room.id)
    return read_game(_LATEST_OF_PUPIL, pupil_id=pupil.id) if pupil else None


def require_open(room: Room, stored: StoredGame) -> None:
    is_current = room.mode == Mode.PACED or stored.word_index == room.word_index
    if not stored.is_retry and (room.phase != Phase.OPEN or not is_current):
        raise MoveRefused("Too late: that word is closed.")
    if room.paused_at:
        raise MoveRefused("The game is paused.")


def has_dealt(room: Room) -> bool:
    return read_game(_LATEST_IN_ROOM, room_id=room.id) is not None


def room_time(room: Room) -> datetime:
    """The room's clock stands still during a pause."""
    return room.paused_at or utc_now()


def timer_from_now(room: Room) -> datetime | None:
    return room_time(room) + timedelta(seconds=room.timer_seconds) if room.timer_seconds else None


def open_games(room: Room) -> list[StoredGame]:
    return read_games(_OPEN_IN_ROOM, room_id=room.id)


def is_overdue(room: Room, stored: StoredGame) -> bool:
    return stored.due_at is not None and stored.due_at <= room_time(room)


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
    unplayed = [stored.id for stored in boards if stored.game.was_stopped_unplayed]
    db.session.execute(delete(GameRow).where(GameRow.id.in_(unplayed)))

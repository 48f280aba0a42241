"""A room's boards, which are ordinary games: finding them, ending them and taking them up again.

Whatever ends a board records its attempt, and needs the room's lock.
"""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import bindparam, delete, func, select

from app.clock import utc_now
from app.engine.game import Game, MoveKind, Status
from app.services.results import attempts
from app.services.rooms.timing.clock import room_time
from app.storage.database import db
from app.storage.games import (
    EVERY_GAME,
    StoredGame,
    apply_move,
    games_where,
    latest_game,
    newest_where,
    read_game,
    read_games,
    store_again,
)
from app.storage.models import GameRow, Room, Seat

Move = Callable[[Game], Game]

IS_PLAYING = GameRow.status == Status.PLAYING.value
_IN_ROOM = GameRow.room_id == bindparam("room_id")
_AT_SEAT = GameRow.seat_id == bindparam("seat_id")
_NEWEST_IN_ROOM = newest_where(_IN_ROOM)
_NEWEST_AT_SEAT = newest_where(_AT_SEAT)
_OPEN_IN_ROOM = EVERY_GAME.where(_IN_ROOM, IS_PLAYING)
_AT_WORD = EVERY_GAME.where(_IN_ROOM, GameRow.word_index == bindparam("position"))
_OPEN_AT_SEAT = EVERY_GAME.where(_AT_SEAT, IS_PLAYING)
_OVERDUE_IN_ROOM = _OPEN_IN_ROOM.where(GameRow.due_at <= bindparam("now"))


def newest_in(room: Room) -> StoredGame | None:
    return read_game(_NEWEST_IN_ROOM, room_id=room.id)


def newest_at(seat: Seat) -> StoredGame | None:
    return read_game(_NEWEST_AT_SEAT, seat_id=seat.id)


def newest_at_each(seats: Iterable[Seat]) -> dict[int | None, StoredGame]:
    """By the seat's id."""
    at_seats = GameRow.seat_id.in_([seat.id for seat in seats])
    newest = select(func.max(GameRow.id)).where(at_seats).group_by(GameRow.seat_id).correlate(None)
    return {stored.seat_id: stored for stored in games_where(GameRow.id.in_(newest))}


def played_by(seat: Seat, position: int, retry_number: int) -> StoredGame | None:
    """Their own board at that word, or the one that they shared with the class."""
    return latest_game(
        GameRow.room_id == seat.room_id,
        GameRow.word_index == position,
        GameRow.retry_number == retry_number,
        (GameRow.seat_id == seat.id) | GameRow.seat_id.is_(None),
    )


def at_word(room: Room, position: int) -> list[StoredGame]:
    return read_games(_AT_WORD, room_id=room.id, position=position)


def open_in(room: Room) -> list[StoredGame]:
    return read_games(_OPEN_IN_ROOM, room_id=room.id)


def open_at(seat: Seat) -> StoredGame | None:
    return read_game(_OPEN_AT_SEAT, seat_id=seat.id)


def overdue_in(room: Room) -> list[StoredGame]:
    return read_games(_OVERDUE_IN_ROOM, room_id=room.id, now=room_time(room))


def rooms_with_overdue(room_ids: Sequence[int]) -> set[int | None]:
    """By the real clock, so a paused room may be among them."""
    overdue = select(GameRow.room_id).where(IS_PLAYING, GameRow.due_at <= utc_now())
    return set(db.session.scalars(overdue.where(GameRow.room_id.in_(room_ids))))


def is_overdue(room: Room, stored: StoredGame) -> bool:
    return not stored.game.is_over and bool(stored.due_at and stored.due_at <= room_time(room))


def play(room: Room, stored: StoredGame, move: Move) -> StoredGame:
    """`stored` must have been read under the lock, or its ending could be recorded twice."""
    moved = apply_move(stored, move)
    if moved.game.is_over and not stored.game.is_over:
        attempts.record_boards(room, [moved])
    return moved


def time_out_overdue(room: Room) -> None:
    """Running out of time is a loss, but not for a latecomer who never got going."""
    ended = [
        _stopped(stored)
        if stored.late_seconds and not stored.game.guesses
        else apply_move(stored, lambda game: game.cut_short(MoveKind.TIME_OUT), at=stored.due_at)
        for stored in overdue_in(room)
    ]
    attempts.record_boards(room, ended)


def stop(room: Room, seats: Sequence[Seat] | None = None, *, was_set_for_all: bool = False) -> None:
    """End the open boards of these seats, or of everyone. Retries stay open."""
    time_out_overdue(room)
    seat_ids = {seat.id for seat in seats or []}
    ended = [
        _stopped(stored)
        for stored in open_in(room)
        if not stored.is_retry and (seats is None or stored.seat_id in seat_ids)
    ]
    attempts.record_boards(room, ended, was_set_for_all=was_set_for_all)


def take_up_again(stored: StoredGame, lives: int, **times: object) -> None:
    """Undo `stop`."""
    attempts.withdraw(stored)
    store_again(stored, stored.game.resumed().with_lives(lives), **times)


def take_back(stored: StoredGame) -> None:
    """As if it had never been dealt."""
    attempts.withdraw(stored)
    db.session.execute(delete(GameRow).filter_by(id=stored.id))


def _stopped(stored: StoredGame) -> StoredGame:
    last_played = stored.moved_at or stored.started_at
    return apply_move(stored, lambda game: game.cut_short(MoveKind.STOP), at=last_played)

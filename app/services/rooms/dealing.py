"""Dealing a room's words onto boards. It needs the room's lock."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from app.engine.game import MAX_LIVES
from app.services.play.entries import columns_of_entry
from app.services.results import attempts
from app.services.rooms import words
from app.services.rooms.timing.clock import room_time
from app.storage.database import db
from app.storage.games import add_games
from app.storage.models import AttemptRow, GameRow, Room, Seat
from app.storage.models.attempts import Outcome
from app.words.word_list import ClueMode

_DEALT_TO_SEAT = select(GameRow.word_index).filter_by(seat_id=bindparam("seat_id"))


def deal(
    room: Room,
    hands: Sequence[tuple[Seat | None, int]],
    due_at: datetime | None = None,
    **columns: object,
) -> None:
    """Give each seat the word at its position. With no seat, the board is the whole class's."""
    if not hands:
        return
    entries = words.entries_at(room, {position for _, position in hands})
    word_list = words.as_word_list(room, [])
    game_at = {position: words.new_game(room, entry) for position, entry in entries.items()}
    same_for_all = {
        "room_id": room.id,
        "is_cheat": room.is_cheat,
        "says_words": room.says_words,
        "picture": room.picture,
        "clue_on_request": word_list.clue_mode is ClueMode.ON_REQUEST,
        "started_at": room_time(room),
        **columns,
    }
    add_games(
        [
            (
                game_at[position].with_lives(lives_for(room, seat)),
                {
                    "seat_id": seat.id if seat else None,
                    "word_index": position,
                    "due_at": with_extra_time(due_at, seat),
                    **columns_of_entry(entries[position], word_list),
                    **same_for_all,
                },
            )
            for seat, position in hands
        ]
    )


def deal_retry(seat: Seat) -> None:
    """The next of `retries_to_come`, with no timer."""
    position, *seat.retry_words = retries_to_come(seat)
    earlier = attempts.attempts_where(
        AttemptRow.seat_id == seat.id, AttemptRow.word_index == position, attempts.IS_GO
    )
    deal(
        seat.room,
        [(seat, position)],
        retry_number=1 + max((go.retry_number for go in earlier), default=0),
        try_number=1 + sum(go.outcome != Outcome.NOT_STARTED for go in earlier),
    )


def retries_to_come(seat: Seat) -> list[int]:
    void = set(seat.room.void_positions)
    return [position for position in seat.retry_words if position not in void]


def dealt_positions(seat: Seat) -> set[int]:
    dealt = db.session.connection().scalars(_DEALT_TO_SEAT, {"seat_id": seat.id})
    return {position for position in dealt if position is not None}


def lives_for(room: Room, seat: Seat | None) -> int:
    return min(MAX_LIVES, room.lives + (seat.extra_lives if seat else 0))


def with_extra_time(due_at: datetime | None, seat: Seat | None) -> datetime | None:
    return due_at and due_at + timedelta(seconds=seat.extra_seconds if seat else 0)

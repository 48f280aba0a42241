"""Moving a room from one phase to the next. All of it needs the room's lock."""

from datetime import timedelta

from sqlalchemy import select

from app.clock import utc_now
from app.services.rooms import boards, dealing
from app.services.rooms.access import pupils_in
from app.storage.database import db
from app.storage.models import GameRow, Room
from app.storage.models.rooms import Mode, Phase

REVEAL_TIME = timedelta(seconds=8)
SPELLING_TIME = timedelta(seconds=45)


def open_word(room: Room) -> None:
    room.phase = Phase.OPEN
    room.due_at = None if room.mode == Mode.PACED else boards.timer_from_now(room)
    if room.mode == Mode.TOGETHER:
        room.tally = {}
        dealing.deal_to_class(room)
    for pupil in pupils_in(room):
        dealing.deal_on_arrival(room, pupil)


def end_word(room: Room) -> None:
    if room.mode == Mode.TOGETHER and boards.open_games(room):
        # Votes cast for this word must not carry over to the next.
        pass_turn(room)
    boards.stop_open_games(room)
    room.phase, room.is_tied = Phase.REVEAL, False
    gap = SPELLING_TIME if room.asks_spelling else REVEAL_TIME
    room.due_at = utc_now() + gap if room.timer_seconds else None


def pass_turn(room: Room) -> None:
    """A team with nobody in it is passed over, unless no pupil has a device."""
    teams = {pupil.team for pupil in pupils_in(room)} if room.team_count else set()
    room.turn += 1
    while teams and room.turn % room.team_count not in teams:
        room.turn += 1


def move_on(room: Room) -> None:
    if room.word_index + 1 == room.word_count:
        close(room)
    else:
        end_word(room)
        room.word_index += 1
        open_word(room)


def close(room: Room) -> None:
    resume(room)
    end_word(room)
    room.phase, room.due_at, room.closed_at = Phase.CLOSED, None, utc_now()


def resume(room: Room) -> None:
    """Every running clock is put forward by the length of the pause."""
    if room.paused_at is None:
        return
    pause, room.paused_at = utc_now() - room.paused_at, None
    room.due_at = room.due_at and room.due_at + pause
    running = select(GameRow).filter_by(room_id=room.id).where(boards.IS_PLAYING)
    for row in db.session.scalars(running):
        row.started_at += pause
        row.moved_at = row.moved_at and row.moved_at + pause
        row.due_at = row.due_at and row.due_at + pause
    db.session.flush()

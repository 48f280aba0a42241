"""Timers are times in the database, acted on by whichever request first finds them past.

So they need no background thread, outlast a restart, and are the same on every server.
"""

from app.clock import utc_now
from app.services.rooms import boards, homework, phases, together
from app.services.rooms.access import changing
from app.storage.database import transaction
from app.storage.games import StoredGame
from app.storage.models import Pupil, Room
from app.storage.models.rooms import Mode, Phase


def keep_time(room: Room) -> None:
    if _is_due(room):
        with changing(room):
            if _is_due(room):
                _act_on_timer(room)


def keep_every_boards_time(room: Room) -> None:
    """In a paced room each board has its own timer, which its pupil may not be there to see."""
    keep_time(room)
    if boards.overdue_games(room):
        # Without the room's lock, two requests that each change several boards can deadlock.
        with changing(room, tell_pupils=False):
            for stored in boards.overdue_games(room):
                boards.time_out(stored)


def with_time_kept(room: Room, pupil: Pupil, stored: StoredGame) -> StoredGame:
    """A room that is still open for another's extra days has ended for this pupil."""
    is_overdue = boards.is_overdue(room, stored)
    is_too_late = not stored.is_retry and homework.is_past_deadline(room, pupil)
    if stored.game.is_over or not (is_overdue or is_too_late):
        return stored
    with transaction():
        return boards.time_out(stored) if is_overdue else boards.stop(stored)


def _is_due(room: Room) -> bool:
    if _is_past_closing_time(room):
        return True
    if room.due_at is None or room.paused_at or room.due_at > utc_now():
        return False
    # A race's word stays open for a pupil who has extra time, with nothing to do until that ends.
    is_racing = room.mode == Mode.RACE and room.phase == Phase.OPEN
    # In one read: between two, another request could close the word and make it look that way.
    playing = boards.open_games(room) if is_racing else []
    return not playing or any(boards.is_overdue(room, stored) for stored in playing)


def _is_past_closing_time(room: Room) -> bool:
    return room.closes_at is not None and room.phase != Phase.CLOSED and room.closes_at <= utc_now()


def _act_on_timer(room: Room) -> None:
    if _is_past_closing_time(room):
        phases.close(room)
    elif room.phase == Phase.REVEAL:
        phases.move_on(room)
    elif room.mode == Mode.TOGETHER:
        together.count_votes_now(room)
    else:
        for stored in boards.overdue_games(room):
            boards.time_out(stored)
        if not boards.open_games(room):
            phases.end_word(room)

"""What a host can change for one pupil or one word."""

from datetime import timedelta

from sqlalchemy import select

from app.services.errors import NotFound, Refused
from app.services.rooms import dealing, homework, results
from app.services.rooms.access import changing
from app.services.rooms.results import Outcome
from app.services.rooms.roster import pupil_in
from app.storage.database import db
from app.storage.models import GameRow, Room, RoomWord
from app.storage.models.rooms import Mode, Phase

EXTRA_LIVES = range(21)
EXTRA_SECONDS = range(3601)
EXTRA_DAYS = range(61)


def give_extras(room: Room, pupil_id: str, lives: int, seconds: int, days: int) -> None:
    """They apply at once, to the board that is open too. No shared screen shows them."""
    with changing(room):
        pupil = pupil_in(room, pupil_id)
        more_time = timedelta(seconds=seconds - pupil.extra_seconds)
        pupil.extra_lives, pupil.extra_seconds, pupil.extra_days = lives, seconds, days
        for row in db.session.scalars(
            select(GameRow).filter_by(pupil_id=pupil.id).where(dealing.IS_PLAYING)
        ):
            # Taking lives away again must not end a game behind the engine's back.
            row.lives = max(dealing.lives_for(room, pupil), row.wrong_count + row.hint_count + 1)
            row.due_at = row.due_at and row.due_at + more_time
        homework.set_closing_time(room)


def set_void(room: Room, position: int, is_void: bool) -> None:
    with changing(room, tell_pupils=False):
        if position not in range(room.word_count):
            raise NotFound
        db.session.get_one(RoomWord, (room.id, position)).is_void = is_void


def allow_retry(room: Room, pupil_id: str) -> None:
    """Another go, with no timer, at each word that the pupil has not solved, even once closed."""
    with changing(room):
        pupil = pupil_in(room, pupil_id)
        is_closed = room.phase == Phase.CLOSED
        if room.mode == Mode.TOGETHER or (room.mode == Mode.RACE and not is_closed):
            raise Refused("retry", "A retry is for a paced room, or for a race that has closed.")
        has_ended = is_closed or homework.is_past_deadline(room, pupil)
        current = dealing.current_game(room, pupil)
        if has_ended and current and not current.is_retry:
            dealing.stop(current)
        words = results.room_words(room) if room.mode == Mode.PACED else results.dealt_words(room)
        pupil.retry_words = [
            result.word.position
            for result in results.pupil_results(room, pupil, words).results
            if result.outcome is not Outcome.WON
            and not result.word.is_void
            and (result.stored.game.is_over if result.stored else has_ended)
        ]
        if not pupil.retry_words:
            raise Refused("retry", f"{pupil.name} has no missed word to try again.")
        if pupil.has_joined:
            dealing.deal_to(room, pupil)

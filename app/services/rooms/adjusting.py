"""What a host can change for one pupil or one word."""

from datetime import timedelta

from sqlalchemy import update

from app.services.errors import NotFound, Refused
from app.services.rooms import boards, dealing, homework, results, seating
from app.services.rooms.access import changing
from app.services.rooms.results import Outcome, Result
from app.services.rooms.roster import pupil_in
from app.storage.database import db
from app.storage.games import apply_move
from app.storage.models import GameRow, Pupil, Room, RoomWord
from app.storage.models.rooms import Mode, Phase

EXTRA_LIVES = range(21)
EXTRA_SECONDS = range(3601)
EXTRA_DAYS = range(61)


def give_extras(room: Room, pupil_id: str, lives: int, seconds: int, days: int) -> None:
    """No shared screen shows them."""
    with changing(room):
        set_extras(room, pupil_in(room, pupil_id), lives, seconds, days)


def set_extras(room: Room, pupil: Pupil, lives: int, seconds: int, days: int) -> None:
    """Needs the room's lock. They apply at once, to the board that is open too."""
    more_time = timedelta(seconds=seconds - pupil.extra_seconds)
    pupil.extra_lives, pupil.extra_seconds, pupil.extra_days = lives, seconds, days
    stored = boards.current_game(room, pupil)
    if stored and stored.pupil_id and not stored.game.is_over:
        apply_move(stored, lambda game: game.with_lives(dealing.lives_for(room, pupil)))
        due_at = stored.due_at and stored.due_at + more_time
        db.session.execute(update(GameRow).filter_by(id=stored.id).values(due_at=due_at))
    homework.set_closing_time(room)


def set_void(room: Room, position: int, is_void: bool) -> None:
    with changing(room, tell_pupils=False):
        if position not in range(room.word_count):
            raise NotFound
        db.session.get_one(RoomWord, (room.id, position)).is_void = is_void


def offers_retries(room: Room) -> bool:
    return room.mode == Mode.PACED or (room.mode == Mode.RACE and room.phase == Phase.CLOSED)


def words_to_retry(room: Room, pupil: Pupil, so_far: list[Result]) -> list[int]:
    """What they have lost; and once the room has ended for them, all that they have not solved."""
    if homework.has_ended_for(room, pupil):
        solved = {it.word.position for it in so_far if it.outcome is Outcome.WON}
        words_set = room.word_count if room.mode == Mode.PACED else room.word_index + 1
        positions = [position for position in range(words_set) if position not in solved]
    else:
        positions = [it.word.position for it in so_far if it.is_miss]
    void = {it.word.position for it in so_far if it.word.is_void}
    return [position for position in positions if position not in void]


def allow_retry(room: Room, pupil_id: str) -> None:
    """Another go, with no timer, even after the room has closed."""
    with changing(room):
        pupil = pupil_in(room, pupil_id)
        if not offers_retries(room):
            raise Refused("retry", "A retry is for a paced room, or for a race that has closed.")
        if seating.has_retry_waiting(pupil):
            return
        so_far = results.pupil_results(room, pupil, results.room_words(room)).results
        pupil.retry_words = words_to_retry(room, pupil, so_far)
        if not pupil.retry_words:
            raise Refused("retry", f"{pupil.name} has no missed word to try again.")
        current = boards.current_game(room, pupil)
        if current and homework.has_ended_for(room, pupil):
            boards.stop(current)
        if pupil.has_joined:
            dealing.deal_to(room, pupil)

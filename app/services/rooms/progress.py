"""How the lesson is going, from totals alone: the host's pages ask every second."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, func, select

from app.engine.game import Status
from app.services.rooms import boards, spelling, timers, together
from app.services.rooms.access import places_in
from app.services.rooms.playing import PRESENCE_STEP
from app.storage.database import db
from app.storage.models import GameRow, Pupil, Room
from app.storage.models.rooms import Mode, Phase

AWAY_AFTER = 3 * PRESENCE_STEP
STUCK_AFTER = timedelta(seconds=45)

_TOTALS = (
    select(
        GameRow.pupil_id,
        func.count(GameRow.word_index.distinct()).filter(~boards.IS_PLAYING).label("finished"),
        func.count().filter(GameRow.status == Status.WON.value).label("solved"),
        func.max(func.coalesce(GameRow.moved_at, GameRow.started_at)).label("active_at"),
        func.min(GameRow.lives - GameRow.lives_spent).filter(boards.IS_PLAYING).label("lives"),
    )
    .filter_by(room_id=bindparam("room_id"))
    .group_by(GameRow.pupil_id)
)
_TOTALS_FOR_WORD = _TOTALS.filter_by(word_index=bindparam("word_index"))


@dataclass(frozen=True)
class Progress:
    pupil: Pupil
    state: str  # ready, playing, spelling, stuck, done, away or absent
    finished: int
    solved: int

    @property
    def is_done(self) -> bool:
        return self.state == "done"


def progress_of_places(room: Room) -> list[Progress]:
    """`finished` and `solved` count words: in a race only the current one, else all."""
    timers.keep_every_boards_time(room)
    totals = _TOTALS_FOR_WORD if room.mode == Mode.RACE else _TOTALS
    rows = db.session.execute(totals, {"room_id": room.id, "word_index": room.word_index})
    by_pupil = {row.pupil_id: row for row in rows}
    spellers = spelling.ids_of_spellers(room) if spelling.is_class_spelling(room) else set()
    progress = []
    for pupil in places_in(room):
        _, finished, solved, active_at, lives = by_pupil.get(pupil.id, (None, 0, 0, None, None))
        is_done = pupil.id in spellers or _has_done_their_part(room, pupil, finished)
        state = "done" if is_done else _state(room, pupil, active_at, lives)
        progress.append(Progress(pupil, state, finished, solved))
    return progress


def _has_done_their_part(room: Room, pupil: Pupil, finished: int) -> bool:
    """Between words every board is over, which says nothing about its pupil."""
    words_to_do = room.word_count if room.mode == Mode.PACED else 1
    has_played = finished >= words_to_do or bool(together.vote_of(room, pupil))
    return pupil.has_joined and room.phase != Phase.REVEAL and has_played


def _state(room: Room, pupil: Pupil, active_at: datetime | None, lives: int | None) -> str:
    if not pupil.has_joined:
        return "absent"
    now = boards.room_time(room)
    if pupil.player_id is None or now - (pupil.seen_at or pupil.joined_at) > AWAY_AFTER:
        return "away"
    if room.phase != Phase.OPEN:
        return "spelling" if spelling.is_class_spelling(room) else "ready"
    is_idle = active_at is not None and now - active_at > STUCK_AFTER
    return "stuck" if is_idle or (lives == 1 and room.lives > 1) else "playing"

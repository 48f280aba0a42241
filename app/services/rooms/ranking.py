"""A race's points. Speed only breaks ties, so it can never make up for a miss."""

from dataclasses import dataclass

from sqlalchemy import and_, bindparam, select

from app.engine.game import Status
from app.services.rooms.access import pupils_in
from app.storage.database import db
from app.storage.models import GameRow, Room, RoomWord

POINTS_FOR_SOLVING = 100
POINTS_FOR_A_LIFE = 10

_WINS = (
    select(GameRow.pupil_id, GameRow.lives_spent, GameRow.started_at, GameRow.moved_at)
    .filter_by(room_id=bindparam("room_id"), status=Status.WON.value, retry_number=0)
    .join(
        RoomWord, and_(RoomWord.room_id == GameRow.room_id, RoomWord.position == GameRow.word_index)
    )
    .where(~RoomWord.is_void)
)


@dataclass(frozen=True)
class Rank:
    place: int
    pupil_id: int
    name: str
    points: int


def points_for(room: Room, lives_spent: int) -> int:
    """For a word that was solved."""
    return POINTS_FOR_SOLVING + POINTS_FOR_A_LIFE * max(0, room.lives - lives_spent)


def ranking(room: Room) -> list[Rank]:
    """Every pupil asks for this at once when a word ends, so it replays no games."""
    pupils = pupils_in(room)
    points = dict.fromkeys((pupil.id for pupil in pupils), 0)
    seconds = dict.fromkeys(points, 0.0)
    for win in db.session.execute(_WINS, {"room_id": room.id}):
        if win.pupil_id in points:
            points[win.pupil_id] += points_for(room, win.lives_spent)
            seconds[win.pupil_id] += (win.moved_at - win.started_at).total_seconds()
    pupils.sort(key=lambda pupil: (-points[pupil.id], seconds[pupil.id]))
    return [Rank(place, it.id, it.name, points[it.id]) for place, it in enumerate(pupils, start=1)]

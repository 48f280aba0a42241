"""Giving a place to a browser, and taking it away."""

from sqlalchemy import delete

from app.clock import utc_now
from app.services.errors import Refused
from app.services.rooms import boards, dealing
from app.services.rooms.access import pupils_in
from app.storage.database import db
from app.storage.games import games_where
from app.storage.models import GameRow, JoinRequest, Pupil, Room
from app.storage.models.rooms import Mode


def add_pupil(room: Room, player_id: int, name: str) -> None:
    """Needs the room's lock. The cap is for those who are not on the register."""
    if len(pupils_in(room)) >= room.size_cap:
        raise Refused("code", "This room is full. Your teacher can make more space.")
    pupil = Pupil(room_id=room.id, name=name, has_joined=False)
    db.session.add(pupil)
    seat(room, pupil, player_id)


def seat(room: Room, pupil: Pupil, player_id: int) -> None:
    """Needs the room's lock. Someone who is coming back finds the board that they left."""
    withdraw_request(room, player_id)
    if not pupil.has_joined:
        teams = [it.team for it in pupils_in(room)]
        pupil.team = min(range(room.team_count or 1), key=teams.count)
        pupil.joined_at = utc_now()
    pupil.player_id, pupil.has_joined, pupil.is_removed = player_id, True, False
    db.session.flush()
    dealing.deal_on_arrival(room, pupil)


def vacate(room: Room, pupil: Pupil) -> None:
    """Needs the room's lock. A guest's place that was never played in is not worth keeping."""
    # Any move at all counts: giving up or running out of time shows the answer.
    has_moved = bool(
        pupil.vote or games_where(GameRow.pupil_id == pupil.id, GameRow.move_count > 0)
    )
    if pupil.is_on_register or pupil.is_removed or pupil.former_name or has_moved:
        pupil.player_id = None
    else:
        db.session.delete(pupil)
    db.session.flush()


def has_retry_waiting(pupil: Pupil) -> bool:
    is_open_retry = (GameRow.pupil_id == pupil.id, GameRow.retry_number > 0, boards.IS_PLAYING)
    return bool(pupil.retry_words or games_where(*is_open_retry))


def has_guessed(room: Room, pupil: Pupil) -> bool:
    if room.mode == Mode.TOGETHER:
        return bool(pupil.vote)
    return any(stored.game.tries for stored in games_where(GameRow.pupil_id == pupil.id))


def withdraw_request(room: Room, player_id: int | None) -> None:
    db.session.execute(delete(JoinRequest).filter_by(room_id=room.id, player_id=player_id))

"""Giving a seat to a browser, and taking it away. All but `release` need the room's lock."""

from sqlalchemy import ColumnElement, bindparam, case, delete, select, update

from app.clock import utc_now
from app.engine.game import MoveKind
from app.sentences import sentence
from app.services.errors import Refused
from app.services.results import attempts
from app.services.rooms import boards, dealing
from app.services.rooms.modes import mode_of
from app.services.rooms.seats import names, takeovers
from app.services.rooms.seats.lookup import joined_seats, seat_held_by, seats_where
from app.services.rooms.timing import deadlines
from app.storage.database import db
from app.storage.games import StoredGame, games_where
from app.storage.models import AttemptRow, CardSignIn, GameRow, JoinRequest, Room, Seat
from app.words.animals import free_animal_numbers

_NOT_THE_PUPILS_DOING = {MoveKind.STOP, MoveKind.TIME_OUT}
_WITHDRAW_REQUEST = (
    delete(JoinRequest)
    .filter_by(room_id=bindparam("room_id"), player_id=bindparam("player_id"))
    .execution_options(synchronize_session="fetch")
)


def add_seat(room: Room, player_id: int, name: str) -> None:
    """For someone who is not on the register."""
    require_not_ended(room)
    if held := seat_held_by(player_id, room):
        vacate(held)
    seats = seats_where(room)
    if sum(it.has_joined and it.is_in_use for it in seats) >= room.size_cap:
        raise Refused("code", sentence("This room is full. Your teacher can make more space."))
    animal = next(free_animal_numbers({it.animal_number for it in seats}, room.id))
    seat = Seat(room_id=room.id, name=name, animal_number=animal, player_id=player_id)
    db.session.add(seat)
    db.session.flush()
    names.tell_namesakes_apart([*seats, seat])  # one who has left may have had that name
    give_seat(seat, player_id)


def give_seat(seat: Seat, player_id: int) -> None:
    """Someone who is coming back finds the board that they left."""
    room = seat.room
    require_may_enter(seat)
    withdraw_request(room, player_id)
    if seat.player_id != player_id:
        if held := seat_held_by(player_id, room):
            vacate(held)
        takeovers.note_takeover(seat, player_id)
        seat.last_player_id, seat.player_id = seat.player_id, player_id
    if seat.has_joined:
        seat.seen_at = utc_now()
    else:
        teams = [it.team for it in joined_seats(room)] if room.team_count else []
        seat.team = min(range(room.team_count or 1), key=teams.count)
        seat.has_joined, seat.joined_at = True, utc_now()
    if seat.pupil_id:
        shut_out_others(player_id, seat.pupil_id)
    db.session.flush()
    mode_of(room).deal_or_resume(room, [seat])


def vacate(seat: Seat) -> None:
    """A seat with only a typed name, in which nothing has happened, is not worth keeping."""
    # Any move at all counts: giving up or running out of time shows the answer.
    is_used = (
        seat.vote
        or games_where(GameRow.seat_id == seat.id, GameRow.move_count > 0)
        or attempts.attempts_where(AttemptRow.seat_id == seat.id)
    )
    if is_used or seat.is_on_register or seat.is_removed or seat.former_name:
        release(Seat.id == seat.id)
    else:
        db.session.delete(seat)
    db.session.flush()


def release(*which: ColumnElement[bool]) -> None:
    """Take these seats from their browsers. The browser of a removed one stays barred."""
    barred = case((Seat.is_removed, Seat.player_id))
    held = update(Seat).where(Seat.player_id.is_not(None), *which)
    db.session.execute(
        held.values(player_id=None, last_player_id=barred),
        execution_options={"synchronize_session": "fetch"},
    )


def shut_out_others(player_id: int, pupil_id: int) -> None:
    """On a shared computer, the last pupil's homework must not be left open to this one."""
    release(Seat.player_id == player_id, Seat.pupil_id != pupil_id)
    signed_in = delete(CardSignIn).filter_by(player_id=player_id)
    db.session.execute(signed_in.where(CardSignIn.pupil_id != pupil_id))


def is_too_late_for(seat: Seat) -> bool:
    """Looking in after the end must not turn an absence into a mark of zero."""
    return not seat.has_joined and deadlines.has_ended_for(seat) and not has_retry_waiting(seat)


def require_may_enter(seat: Seat) -> None:
    if is_too_late_for(seat):
        require_not_ended(seat.room, seat.id, seat.extra_days)


def require_not_ended(room: Room, seat_id: int | None = None, extra_days: int = 0) -> None:
    if deadlines.is_past_deadline(room, extra_days):
        raise Refused("code", sentence("This room has finished: its deadline has passed."))
    if deadlines.has_ended(room, seat_id, extra_days):
        raise Refused("code", sentence("This room has finished: the teacher has closed it."))


def has_retry_waiting(seat: Seat) -> bool:
    if dealing.retries_to_come(seat):
        return True
    stored = boards.open_at(seat) if seat.retries_allowed else None
    return stored is not None and stored.is_retry


def has_own_work(seat: Seat) -> bool:
    return bool(
        seat.vote
        or any(map(_was_touched, games_where(GameRow.seat_id == seat.id)))
        or attempts.attempts_where(AttemptRow.seat_id == seat.id, attempts.IS_TYPED)
    )


def withdraw_request(room: Room, player_id: int | None) -> None:
    db.session.execute(_WITHDRAW_REQUEST, {"room_id": room.id, "player_id": player_id})


def withdraw_requests(player_id: int | None, *which_rooms: ColumnElement[bool]) -> None:
    in_those_rooms = select(Room.id).where(Room.id == JoinRequest.room_id, *which_rooms).exists()
    db.session.execute(delete(JoinRequest).filter_by(player_id=player_id).where(in_those_rooms))


def _was_touched(stored: StoredGame) -> bool:
    return any(move.kind not in _NOT_THE_PUPILS_DOING for move in stored.game.moves)

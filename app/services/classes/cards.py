"""A card signs a browser in as its pupil, on any device and with nobody's approval."""

from dataclasses import dataclass

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import contains_eager

from app.sentences import sentence
from app.services.errors import Refused
from app.services.rooms.access import locked_room
from app.services.rooms.seats import seating, takeovers
from app.services.rooms.timing import deadlines, timers
from app.storage.database import db, transaction
from app.storage.models import CardSignIn, Pupil, Room, Seat
from app.storage.models.seats import IS_IN_USE
from app.storage.players import lock_player
from app.words.codes import PERSONAL_CODE_LENGTH, new_code, read_code

RECENT_ROOMS = 12
_IS_IN_A_CLASSES_ROOM = Seat.room.has(Room.has_register)
_SIGNED_IN = select(Pupil).join(CardSignIn).where(CardSignIn.player_id == bindparam("player_id"))


@dataclass(frozen=True)
class OwnSeats:
    """Each newest first."""

    to_do: list[Seat]
    finished: list[Seat]
    closed_before_joining: list[Seat]


def pupil_with_card(typed: str) -> Pupil | None:
    code = read_code(typed)
    if len(code) != PERSONAL_CODE_LENGTH:
        return None
    return db.session.scalar(select(Pupil).filter_by(code=code, left_at=None))


def signed_in_pupil(player_id: int | None) -> Pupil | None:
    return db.session.scalar(_SIGNED_IN, {"player_id": player_id}) if player_id else None


def seat_of_signed_in(player_id: int | None, room: Room) -> Seat | None:
    pupil = signed_in_pupil(player_id) if room.class_id else None
    return _seat_of(pupil, room) if pupil else None


def needs_card_for(player_id: int | None, room: Room) -> bool:
    """A name that was tapped on a pinned tablet opens no test."""
    by_name = select(CardSignIn.is_by_name).filter_by(player_id=player_id)
    return room.is_for_marks and bool(db.session.scalar(by_name))


def sign_in(player_id: int, pupil: Pupil, *, is_by_name: bool = False) -> None:
    """Whoever used this browser before, by card or as a visitor, is shut out."""
    with transaction():
        seating.shut_out_others(player_id, pupil.id)
        is_visitors = Seat.pupil_id.is_(None) & _IS_IN_A_CLASSES_ROOM
        seating.release(Seat.player_id == player_id, is_visitors)
        seating.withdraw_requests(player_id, Room.has_register.is_(True))
        takeovers.note_card(player_id)
        lock_player(player_id)
        db.session.merge(CardSignIn(player_id=player_id, pupil_id=pupil.id, is_by_name=is_by_name))


def sign_out(player_id: int | None) -> None:
    """Their requests go too, or the teacher would let in whoever uses the browser next."""
    with transaction():
        db.session.execute(delete(CardSignIn).filter_by(player_id=player_id))
        seating.release(Seat.player_id == player_id, _IS_IN_A_CLASSES_ROOM)
        seating.withdraw_requests(player_id)


def enter_room(player_id: int, pupil: Pupil, room: Room) -> None:
    """Sign in, and take the pupil's seat there."""
    timers.apply_expired_timers(room)
    deadlines.require_started(room)
    with locked_room(room, tell_pupils=False):
        seat = _seat_of(pupil, room)
        if seat is None:
            raise Refused(
                "code", sentence("Your card has no place in that room. Ask your teacher.")
            )
        _seat_unless_removed(player_id, seat)
        sign_in(player_id, pupil)


def take_seat(player_id: int, seat: Seat) -> None:
    """For a browser that is signed in already. Needs the room's lock."""
    if needs_card_for(player_id, seat.room):
        reason = sentence("This is a test, so it needs your own card. Type the code on it.")
        raise Refused("name", reason)
    _seat_unless_removed(player_id, seat)


def _seat_unless_removed(player_id: int, seat: Seat) -> None:
    if not seat.is_in_use:
        reason = sentence("Your teacher has taken you out of this room. Ask to be put back.")
        raise Refused("code", reason)
    seating.give_seat(seat, player_id)


def seats_of(pupil: Pupil) -> OwnSeats:
    own = select(Seat).filter_by(pupil_id=pupil.id).where(IS_IN_USE)
    own = own.join(Seat.room).options(contains_eager(Seat.room)).order_by(Room.id.desc())
    to_do: list[Seat] = []
    ended: list[Seat] = []
    for seat in db.session.scalars(own).all():
        timers.bring_up_to_date(seat.room)
        if seat.room.starts_later:
            continue
        is_open = not deadlines.has_ended_for(seat) or seating.has_retry_waiting(seat)
        (to_do if is_open else ended).append(seat)
    return OwnSeats(
        to_do,
        [seat for seat in ended if seat.has_joined],
        [seat for seat in ended[:RECENT_ROOMS] if not seat.has_joined],
    )


def reissue(pupil: Pupil) -> None:
    """The old card stops working, and so does every browser that used it."""
    with transaction():
        (pupil.code,) = unused_codes(1)
        sign_out_everywhere(pupil)


def sign_out_everywhere(pupil: Pupil) -> None:
    with transaction():
        db.session.execute(delete(CardSignIn).filter_by(pupil_id=pupil.id))
        seating.release(Seat.pupil_id == pupil.id)


def unused_codes(count: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < count:
        codes |= {new_code(PERSONAL_CODE_LENGTH) for _ in range(count - len(codes))}
        codes -= set(db.session.scalars(select(Pupil.code).where(Pupil.code.in_(codes))))
    return codes


def _seat_of(pupil: Pupil, room: Room) -> Seat | None:
    return db.session.scalar(select(Seat).filter_by(room_id=room.id, pupil_id=pupil.id))

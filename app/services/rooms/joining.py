"""Getting into a room. Nothing here is limited by address, because a school is one address."""

from sqlalchemy import delete, func, select, update

from app.clock import utc_now
from app.engine.text import name_key, tidy
from app.services.errors import NotFound, Refused
from app.services.public_text import accept_name
from app.services.rooms import dealing, timers
from app.services.rooms.access import changing, find_room, place_of, places_in, pupils_in
from app.storage.database import db
from app.storage.games import games_where
from app.storage.models import GameRow, JoinRequest, Pupil, Room
from app.storage.models.rooms import Mode, Phase
from app.words.codes import looks_like_personal_code
from app.words.nicknames import free_nickname

MAX_REQUESTS = 40


class NeedsSaySo(Refused):
    """Refused as it stands, but the pupil may ask the teacher."""


def join(player_id: int, code: str, name: str, *, ask_teacher: bool = False) -> Room:
    """Afterwards the player has a place in the room, or is waiting for the teacher."""
    room = find_room(code)
    if room is None:
        raise Refused("code", "No room or card has that code. Check it, letter by letter.")
    timers.keep_time(room)
    with changing(room, tell_pupils=False):
        held = place_of(player_id, room)
        if held and not held.is_removed and _is_same_pupil(room, held, name):
            return room
        if held and held.is_removed:
            _ask(room, player_id, _name_to_use(room, name, held.name), held)
        else:
            _join_afresh(room, player_id, name, held, ask_teacher)
    return room


def hand_over(player_id: int | None, room: Room) -> None:
    """ "Not you?": this browser gives up its place, for the next pupil to use the computer."""
    with changing(room):
        held = place_of(player_id, room)
        if held and not held.is_removed:
            if held.member_id:
                # The same card may have opened other rooms here.
                theirs = update(Pupil).filter_by(player_id=player_id, member_id=held.member_id)
                db.session.execute(theirs.values(player_id=None))
            vacate(room, held)
        _withdraw_request(room, player_id)


def standing_outside(player_id: int | None, code: str) -> tuple[Room, JoinRequest | None]:
    """For someone with no place: their request, or none if they were removed or turned down."""
    room = find_room(code)
    if room is None:
        raise NotFound
    request = db.session.scalar(select(JoinRequest).filter_by(room_id=room.id, player_id=player_id))
    return room, request


def open_places(player_id: int | None) -> list[tuple[Room, Pupil]]:
    """The rooms that this browser can go back to, newest first."""
    if player_id is None:
        return []
    held = select(Room, Pupil).join(Pupil).where(Pupil.player_id == player_id, ~Pupil.is_removed)
    rows = db.session.execute(
        held.where(Room.phase != Phase.CLOSED).order_by(Pupil.id.desc()).limit(5)
    )
    return [(room, pupil) for room, pupil in rows]


def add_pupil(room: Room, player_id: int, name: str) -> None:
    """Needs the room's lock. The cap is for those who are not on the register."""
    if len(pupils_in(room)) >= room.size_cap:
        raise Refused("code", "This room is full. Your teacher can make more space.")
    pupil = Pupil(room_id=room.id, name=name, has_joined=False)
    db.session.add(pupil)
    seat(room, pupil, player_id)


def seat(room: Room, pupil: Pupil, player_id: int) -> None:
    """Needs the room's lock. Someone who is coming back finds the board that they left."""
    _withdraw_request(room, player_id)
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
    is_open_retry = (GameRow.pupil_id == pupil.id, GameRow.retry_number > 0, dealing.IS_PLAYING)
    return bool(pupil.retry_words or games_where(*is_open_retry))


def has_guessed(room: Room, pupil: Pupil) -> bool:
    if room.mode == Mode.TOGETHER:
        return bool(pupil.vote)
    return any(stored.game.tries for stored in games_where(GameRow.pupil_id == pupil.id))


def place_named(room: Room, name: str) -> Pupil | None:
    places = db.session.scalars(select(Pupil).filter_by(room_id=room.id).order_by(Pupil.is_removed))
    return next((place for place in places if _answers_to(place, name)), None)


def _answers_to(place: Pupil, name: str) -> bool:
    """A renamed pupil's old name is still theirs, so it cannot be used to join again."""
    known_as = {_letters_of(place.name), _letters_of(place.former_name or "")}
    return bool(_letters_of(name)) and _letters_of(name) in known_as


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, name_key(name)))


def _join_afresh(room: Room, player_id: int, typed: str, held: Pupil | None, ask: bool) -> None:
    taken = place_named(room, typed)
    if taken is None and room.class_id and looks_like_personal_code(typed):
        raise Refused("name", "No card has that code. Check it, letter by letter.")
    if taken is None and (room.is_for_marks or room.is_for_one_pupil):
        raise Refused("name", "This room is only for its register. Type the code on your card.")
    if taken and taken.is_on_register:
        _require_only_one_named(room, taken)
        if not ask:
            raise NeedsSaySo("name", f"If you are {taken.name}, type the code on your card here.")
    if taken is None and room.phase == Phase.CLOSED:
        raise Refused("code", "This room has finished.")
    name = taken.name if taken else _name_to_use(room, typed)
    if taken and not ask:
        raise NeedsSaySo(
            "name", f"{name} is here already. If that is someone else, add a letter or two."
        )
    if room.is_locked and not ask:
        raise NeedsSaySo("code", "This room is locked.")
    if held:
        vacate(room, held)
    if taken or room.is_locked:
        _ask(room, player_id, name, taken)
    else:
        add_pupil(room, player_id, name)


def _require_only_one_named(room: Room, place: Pupil) -> None:
    if sum(name_key(it.name) == name_key(place.name) for it in places_in(room)) > 1:
        raise Refused("name", "Two pupils have that name, so type the code on your card here.")


def _is_same_pupil(room: Room, held: Pupil, typed: str) -> bool:
    """Another name, on a shared computer, is another pupil."""
    if room.generates_names and place_named(room, typed) is None:
        return True
    return not tidy(typed) or _answers_to(held, typed)


def _name_to_use(room: Room, typed: str, earlier: str = "") -> str:
    if room.generates_names:
        taken = set(db.session.scalars(select(Pupil.name).filter_by(room_id=room.id)))
        return earlier or free_nickname(taken)
    return accept_name(typed)


def _ask(room: Room, player_id: int, name: str, place: Pupil | None) -> None:
    _withdraw_request(room, player_id)
    waiting = db.session.scalar(select(func.count()).where(JoinRequest.room_id == room.id))
    if (waiting or 0) >= MAX_REQUESTS:
        raise Refused("code", "Too many are waiting to be let in. Tell your teacher.")
    pupil_id = place.id if place else None
    db.session.add(JoinRequest(room_id=room.id, player_id=player_id, pupil_id=pupil_id, name=name))


def _withdraw_request(room: Room, player_id: int | None) -> None:
    db.session.execute(delete(JoinRequest).filter_by(room_id=room.id, player_id=player_id))

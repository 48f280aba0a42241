"""The host's controls. One that does not fit the room's phase does nothing."""

from app.clock import utc_now
from app.services.errors import Refused
from app.services.rooms import boards, homework, phases
from app.services.rooms.access import changing
from app.storage.models import Room
from app.storage.models.rooms import Mode, Phase

_UNDER_WAY = (Phase.OPEN, Phase.REVEAL)


def start(room: Room) -> None:
    with changing(room):
        if room.phase == Phase.LOBBY:
            phases.open_word(room)


def reveal(room: Room, word_number: int | None) -> None:
    with changing(room):
        if room.phase == Phase.OPEN and _is_on_word(room, word_number):
            phases.resume(room)
            phases.end_word(room)


def next_word(room: Room, word_number: int | None) -> None:
    with changing(room):
        if room.phase in _UNDER_WAY and _is_on_word(room, word_number):
            phases.resume(room)
            phases.move_on(room)


def pause(room: Room) -> None:
    with changing(room):
        if room.phase in _UNDER_WAY and room.paused_at is None:
            room.paused_at = utc_now()


def resume(room: Room) -> None:
    with changing(room):
        phases.resume(room)


def close(room: Room) -> None:
    with changing(room):
        if room.phase != Phase.CLOSED:
            phases.close(room)


def set_deadline(room: Room, typed: str, zone: str) -> None:
    """Giving a closed room a deadline opens it again, for the words that were never reached."""
    if room.mode != Mode.PACED:
        raise Refused("deadline", "Only a paced room can have a deadline.")
    zone = homework.accept_zone(zone)
    deadline = homework.accept_deadline(typed, zone)
    with changing(room):
        room.time_zone, room.deadline_at = zone, deadline
        homework.set_closing_time(room)
        if deadline:
            boards.take_back_unplayed(room)
            room.closed_at = None
            phases.open_word(room)


def show_ranking(room: Room, is_shown: bool) -> None:
    with changing(room):
        room.shows_ranking = is_shown


def _is_on_word(room: Room, word_number: int | None) -> bool:
    """The page says which word it showed, so that a double click cannot skip one."""
    return room.mode != Mode.PACED and word_number in {None, room.word_index + 1}

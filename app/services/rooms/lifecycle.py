"""The host's controls. One that was meant for another step of the lesson does nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from app.clock import utc_now
from app.services.rooms import spelling
from app.services.rooms.access import locked_room
from app.services.rooms.boards import Move
from app.services.rooms.modes import mode_of
from app.services.rooms.timing import clock
from app.storage.games import StoredGame
from app.storage.models import Room
from app.storage.models.rooms import Phase

_UNDER_WAY = (Phase.OPEN, Phase.REVEAL)


@dataclass(frozen=True)
class Step:
    """The step that a button was drawn for. What it leaves out may be anything."""

    word_number: int | None = None
    phase: str | None = None
    turn: int | None = None
    times_closed: int | None = None

    def is_now(self, room: Room) -> bool:
        return (
            self.word_number in {None, room.word_index + 1}
            and self.phase in {None, room.phase}
            and self.turn in {None, room.turn}
            and self.times_closed in {None, room.times_closed}
        )


def start(room: Room) -> None:
    with locked_room(room):
        if room.phase == Phase.LOBBY:
            mode_of(room).start(room)


def reveal(room: Room, step: Step) -> None:
    with locked_room(room):
        if room.phase == Phase.OPEN and step.is_now(room):
            mode_of(room).reveal(room)


def stop_spelling(room: Room, step: Step) -> None:
    with locked_room(room):
        if spelling.is_class_spelling(room) and step.is_now(room):
            spelling.stop_class_spelling(room)


def next_word(room: Room, step: Step) -> None:
    with locked_room(room):
        if room.phase in _UNDER_WAY and step.is_now(room):
            mode_of(room).move_on(room)


def count_votes(room: Room, step: Step) -> None:
    with locked_room(room):
        if _is_running(room) and step.is_now(room) and not room.is_tied:
            mode_of(room).count_votes(room)


def skip_turn(room: Room, step: Step) -> None:
    with locked_room(room):
        if _is_running(room) and step.is_now(room):
            mode_of(room).skip_turn(room)


def play_for_class(room: Room, game_id: str, move: Callable[[StoredGame], Move]) -> None:
    with locked_room(room):
        mode_of(room).play_for_class(room, game_id, move)


def pause(room: Room, step: Step) -> None:
    with locked_room(room):
        if room.phase in _UNDER_WAY and room.paused_at is None and step.is_now(room):
            room.paused_at = utc_now()


def resume(room: Room) -> None:
    with locked_room(room):
        clock.resume(room)


def close(room: Room, step: Step) -> None:
    with locked_room(room):
        if room.phase != Phase.CLOSED and step.is_now(room):
            mode_of(room).close(room)


def show_ranking(room: Room, is_shown: bool) -> None:
    with locked_room(room):
        room.shows_ranking = is_shown


def _is_running(room: Room) -> bool:
    return room.phase == Phase.OPEN and not room.paused_at

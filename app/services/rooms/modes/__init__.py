"""The ways to play in a room. Other code calls a room's mode, and never asks which it is."""

from app.services.rooms.modes.base import Mode
from app.services.rooms.modes.paced import Paced
from app.services.rooms.modes.race import Race
from app.services.rooms.modes.together import Together
from app.storage.models import Room
from app.storage.models.rooms import ModeName

MODES: dict[str, Mode] = {
    ModeName.PACED: Paced(),
    ModeName.RACE: Race(),
    ModeName.TOGETHER: Together(),
}


def mode_of(room: Room) -> Mode:
    return MODES[room.mode]

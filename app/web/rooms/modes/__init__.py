"""How each mode looks, on the projector and on a pupil's screen."""

from app.storage.models import Room
from app.storage.models.rooms import ModeName
from app.web.rooms.modes.base import ModeView
from app.web.rooms.modes.paced import PacedView
from app.web.rooms.modes.race import RaceView
from app.web.rooms.modes.together import TogetherView

_VIEWS: dict[str, ModeView] = {
    ModeName.PACED: PacedView(),
    ModeName.RACE: RaceView(),
    ModeName.TOGETHER: TogetherView(),
}


def view_of(room: Room) -> ModeView:
    return _VIEWS[room.mode]

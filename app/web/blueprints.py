"""One blueprint for each feature."""

from app.web.classes import new_pupils, registers
from app.web.pages import (
    accounts,
    challenges,
    coach,
    daily,
    games,
    health,
    home,
    lists,
    new_lists,
    picker,
    privacy,
    solver,
    stump,
    winners,
)
from app.web.rooms import host, join, keeping, marks, pupil, reports, roster, spelling, teach

_PLAYING = (home, games, picker, challenges, daily, winners, coach, solver, stump)
_TEACHING = (lists, new_lists, teach, host, roster, reports, keeping, join, pupil)
_MARKING = (registers, new_pupils, marks, spelling)

BLUEPRINTS = [
    page.blueprint for page in (*_PLAYING, *_TEACHING, *_MARKING, accounts, privacy, health)
]

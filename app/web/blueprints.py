"""One blueprint for each feature."""

from app.web.accounts import accounts
from app.web.classes import new_pupils, registers
from app.web.lists import new_lists, own_lists
from app.web.play import challenges, coach, daily, games, home, picker, solver, stump, winners
from app.web.rooms import host, join, keeping, marks, pupil, reports, roster, spelling, teach
from app.web.school import health, privacy

_PLAYING = (home, games, picker, challenges, daily, winners, coach, solver, stump)
_TEACHING = (own_lists, new_lists, teach, host, roster, reports, keeping, join, pupil)
_MARKING = (registers, new_pupils, marks, spelling)

BLUEPRINTS = [
    page.blueprint for page in (*_PLAYING, *_TEACHING, *_MARKING, accounts, privacy, health)
]

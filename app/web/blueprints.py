"""One blueprint for each feature."""

from app.web.pages import (
    accounts,
    challenges,
    daily,
    games,
    health,
    home,
    lists,
    new_lists,
    picker,
    winners,
)
from app.web.rooms import host, join, keeping, pupil, reports, roster, teach

_PLAYING = (home, games, picker, challenges, daily, winners)
_TEACHING = (lists, new_lists, teach, host, roster, reports, keeping, join, pupil)

BLUEPRINTS = [page.blueprint for page in (*_PLAYING, *_TEACHING, accounts, health)]

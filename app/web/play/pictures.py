"""The pictures that advance with each miss: one file each in templates/pictures/."""

from dataclasses import dataclass
from functools import cache

from flask import current_app

from app.paths import TEMPLATES
from app.sentences import Sentence
from app.services.play import solo
from app.services.school.permissions import policy
from app.storage.games import StoredGame

DEFAULT_PICTURE = "balloons"


@dataclass(frozen=True)
class Picture:
    id: str
    title: Sentence | str
    is_gentle: bool


def pictures() -> dict[str, Picture]:
    """The pictures that the school allows, by id."""
    everything = all_pictures()
    return (
        everything
        if policy().gallows
        else {it.id: it for it in everything.values() if it.is_gentle}
    )


@cache
def all_pictures() -> dict[str, Picture]:
    """The default first, then the other gentle ones. Files that start with _ hold shared parts."""
    found = [_describe(path.stem) for path in (TEMPLATES / "pictures").glob("[!_]*.svg")]
    found.sort(key=lambda it: (it.id != DEFAULT_PICTURE, not it.is_gentle, it.id))
    return {picture.id: picture for picture in found}


def picture_or_default(picture_id: str) -> Picture:
    """The picture, or the default if its file has been removed or the school has hidden it."""
    return pictures().get(picture_id) or pictures()[DEFAULT_PICTURE]


def usual_picture(player_id: int | None) -> str:
    """The picture that the player last chose, for games that are started without options."""
    return picture_after(solo.latest_solo_game(player_id))


def picture_after(latest: StoredGame | None) -> str:
    return picture_or_default(latest.picture).id if latest else DEFAULT_PICTURE


def _describe(picture_id: str) -> Picture:
    template = current_app.jinja_env.get_template(f"pictures/{picture_id}.svg")
    exported = vars(template.make_module({"lives": 1, "wrong": 0, "status": "playing"}))
    return Picture(picture_id, exported["title"], exported["gentle"])

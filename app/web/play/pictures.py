"""The pictures that advance with each miss: one file each in templates/pictures/."""

from dataclasses import dataclass
from functools import cache

from flask import current_app

from app.paths import TEMPLATES
from app.sentences import Sentence
from app.services.play import prizes, solo
from app.services.school.permissions import policy

DEFAULT_PICTURE = "balloons"


@dataclass(frozen=True)
class Picture:
    id: str
    title: Sentence | str
    is_gentle: bool


def pictures(player_id: int | None = None) -> dict[str, Picture]:
    """Those that anyone may choose, and any that this player has earned, by id."""
    to_earn = {it.id for it in set(prizes.PRIZES) - set(prizes.earned(player_id))}
    return {it.id: it for it in all_pictures().values() if _is_allowed(it) and it.id not in to_earn}


@cache
def all_pictures() -> dict[str, Picture]:
    """The default first, then the other gentle ones. Files that start with _ hold shared parts."""
    found = [_describe(path.stem) for path in (TEMPLATES / "pictures").glob("[!_]*.svg")]
    found.sort(key=lambda it: (it.id != DEFAULT_PICTURE, not it.is_gentle, it.id))
    return {picture.id: picture for picture in found}


def picture_or_default(picture_id: str) -> Picture:
    """The picture, or the default if its file has been removed or the school has hidden it."""
    picture = all_pictures().get(picture_id)
    return picture if picture and _is_allowed(picture) else all_pictures()[DEFAULT_PICTURE]


def usual_picture(player_id: int | None) -> str:
    """The picture that the player last chose, for games that are started without options."""
    latest = solo.latest_solo_game(player_id)
    return picture_or_default(latest.picture).id if latest else DEFAULT_PICTURE


def _is_allowed(picture: Picture) -> bool:
    return picture.is_gentle or policy().gallows


def _describe(picture_id: str) -> Picture:
    template = current_app.jinja_env.get_template(f"pictures/{picture_id}.svg")
    exported = vars(template.make_module({"lives": 1, "wrong": 0, "status": "playing"}))
    return Picture(picture_id, exported["title"], exported["gentle"])

"""A shipped picture's id is its emoji's code, so a sheet asks for it by an alias instead."""

from functools import cache
from hashlib import sha256

from app.services.errors import NotFound
from app.services.media.picture_clues import read_picture
from app.words.media import Media
from app.words.pictures import DRAWINGS


def alias_of(picture_id: str) -> str:
    return sha256(picture_id.encode()).hexdigest()[:16]


def picture_known_as(alias: str) -> Media:
    if alias not in _ids_by_alias():
        raise NotFound
    return read_picture(_ids_by_alias()[alias])


@cache
def _ids_by_alias() -> dict[str, str]:
    return {alias_of(path.stem): path.stem for path in DRAWINGS.glob("*.svg")}

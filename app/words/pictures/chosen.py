"""Reading chosen.txt: which pictures ship, and the theme that each is in."""

from functools import cache
from typing import NamedTuple

from app.words.pictures import FOLDER


class Chosen(NamedTuple):
    emoji: str
    theme: str
    english_names: list[str]


def id_of(emoji: str) -> str:
    """A picture's id is its emoji's code points, which spell no word."""
    return "-".join(f"{ord(character):04X}" for character in emoji)


@cache
def chosen_pictures() -> list[Chosen]:
    chosen, theme = [], ""
    for line in (FOLDER / "chosen.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            theme = line.strip("[]")
        elif line and not line.startswith("#"):
            emoji, names = line.split("\t")
            chosen.append(Chosen(emoji, theme, names.split(", ")))
    return chosen

"""The animals that stand for pupils. Each has a number, which picks a drawing and a colour."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count

# Shipped pictures that nobody is teased with, so no pig, whale, monkey or snail.
# Cards are printed with them: never change the order or the length.
_PICTURES = """1F43C 1F981 1F427 1F438 1F984 1F989 1F42C 1F407 1F405 1F99C 1F428 1F419
1F994 1F992 1F431 1F995 1F98B 1F43B 1F9A9 1F993 1F436 1F41D 1F9A6 1F409
1F439 1F988 1F998 1F41E 1F43A 1F986 1F40E 1F980 1F99D 1F41F 1F43F 1F99A
1F40A 1F999 1F985 1F9AD 1F406 1F9A2 1F98C 1F98E 1F9A1 1F426 1F9AB 1F43B-200D-2744"""
PICTURE_IDS = tuple(_PICTURES.split())
_COLOURS = ("green", "blue", "yellow", "purple", "orange", "red")


@dataclass(frozen=True)
class Animal:
    """It has no name. Written beside its picture, that would spell out a word for someone."""

    drawing: int  # its place in PICTURE_IDS
    colour: str  # a crayon in theme.css


def animal_numbered(number: int) -> Animal:
    """Once the drawings have run out, they come round again in other colours."""
    lap, drawing = divmod(number, len(PICTURE_IDS))
    return Animal(drawing, _COLOURS[(drawing + lap) % len(_COLOURS)])


def free_animal_numbers(taken: Collection[int], start: int) -> Iterator[int]:
    """Those not taken, every drawing before any repeats. `start` varies the order."""
    size = len(PICTURE_IDS)
    numbers = (lap * size + (start + step) % size for lap in count() for step in range(size))
    return (number for number in numbers if number not in taken)

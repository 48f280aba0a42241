"""Text pictures that change as the misses mount.

Beside each picture is a map of it. A digit there is the step at which that character appears or,
in a figure that loses its parts, disappears. Everything else is always drawn.
"""

import math
from dataclasses import dataclass

_STEPS = 6


@dataclass(frozen=True)
class Figure:
    drawing: str
    loses_parts: bool = False

    def rows(self, wrong: int, lives: int) -> list[str]:
        step = _step(wrong, lives)
        halves = (row.split(":") for row in self.drawing.strip("\n").splitlines())
        return [self._row(picture, steps.ljust(len(picture)), step) for picture, steps in halves]

    def _row(self, picture: str, steps: str, step: int) -> str:
        marks = zip(picture, steps, strict=False)
        return "".join(ink if self._shows(mark, step) else " " for ink, mark in marks).rstrip()

    def _shows(self, mark: str, step: int) -> bool:
        return not mark.isdigit() or (int(mark) <= step) != self.loses_parts


def _step(wrong: int, lives: int) -> int:
    """However many lives there are, the first miss shows and only the last ends the picture."""
    return _STEPS if wrong >= lives else min(math.ceil(_STEPS * wrong / lives), _STEPS - 1)


_BALLOONS = r"""
  _   _   _   _   _   _  :  1   3   5   6   4   2
 (_) (_) (_) (_) (_) (_) : 111 333 555 666 444 222
   \   \   \ /   /   /   :   1   3   5 6   4   2
    '---'---+---'---'    :    11113333644442222
            \o           :
             |\          :
            / \          :
"""
_SNOWMAN = r"""
      _===_      :      11111
      (o.o)      :      33333
   \_( ~~~ )_/   :   224 444 422
     (  o  )     :     5  5  5
    (   o   )    :    6   6   6
    (_______)    :    6       6
  ~~~~~~~~~~~~~  :
"""
_GALLOWS = r"""
    +-----+      :
    |     |      :
    |     O      :          1
    |    /|\     :         324
    |    / \     :         5 6
    |            :
  ==+========    :
"""

FIGURES = {
    "balloons": Figure(_BALLOONS, loses_parts=True),
    "snowman": Figure(_SNOWMAN, loses_parts=True),
    "gallows": Figure(_GALLOWS),
}
DEFAULT_FIGURE = "balloons"

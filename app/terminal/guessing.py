"""The guesser's end of the line protocol."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from app.engine.guesser import next_letter
from app.engine.lexicon import Lexicon
from app.engine.strategies import Strategy
from app.engine.text import tidy
from app.engine.view import PlayerView, has_hidden
from app.terminal.protocol import LOST, WON

_POSITIONS_REMEMBERED = 20_000


def guesses_for(
    lines: Iterable[str], lexicon: Lexicon, lives: int, strategy: Strategy
) -> Iterator[str]:
    """A letter for each mask, game after game."""
    # Games share their openings, and those are the moves that take longest to think about.
    remembering = lru_cache(_POSITIONS_REMEMBERED)(strategy)
    new_game = PlayerView("", lives_left=lives)
    view, letter = new_game, None
    for line in map(tidy, lines):
        if line.startswith((WON, LOST)):
            view, letter = new_game, None
        elif has_hidden(line):  # So not a blank line, nor the word in brackets.
            view = _after(view, letter, line)
            letter = next_letter(view, lexicon, remembering)
            yield letter


def _after(view: PlayerView, letter: str | None, mask: str) -> PlayerView:
    if letter and mask == view.mask:
        return replace(view, missed=view.missed | {letter}, lives_left=view.lives_left - 1)
    # Once the last + is uncovered, only memory says that the other blanks are consonants.
    return replace(view, mask=mask, vowel_help=view.marks_vowels)

"""The on-screen keyboard, and the choices about it that the cookie remembers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from flask import session

from app.engine.alphabet import Alphabet
from app.engine.game import Game, MoveKind

_ABC_ROWS = 4
_ABC_ROWS_WITH_PATTERNS = 3  # so that a phone has room for those too


class Key(NamedTuple):
    letter: str  # or a pattern of several
    state: str  # untried, hit or miss


class Choices(NamedTuple):
    in_typing_order: bool
    typing_order_name: str
    typing_guesses: bool


@dataclass(frozen=True)
class Keyboard:
    rows: list[tuple[Key, ...]]  # of letters, and then one of any patterns
    row_length: int  # of the longest row of letters
    choices: Choices
    marked: tuple[str, ...] = ()
    last_pressed: str = ""
    is_resting: bool = False  # it is someone else's turn

    def marking(self, *letters: str) -> "Keyboard":
        """A copy with these keys highlighted, as for a vote."""
        return replace(self, marked=letters)

    @property
    def key_to_focus(self) -> str:
        """Where a player without JavaScript had got to: their vote, or else their last key."""
        return self.marked[0] if self.marked and self.marked[0] else self.last_pressed


def keyboard_for(game: Game) -> Keyboard:
    """The game's keyboard. Its keys come from the language and the list, never from the word."""
    alphabet = game.word.alphabet
    choices = Choices(
        in_typing_order=session.get("key_order") == "qwerty",
        typing_order_name=_typing_order_name(alphabet.typing_rows),
        typing_guesses=session.get("typing") != "off",
    )
    rows = alphabet.typing_rows if choices.in_typing_order else _abc_rows(alphabet)
    letters = [guess.text for guess in game.tries if guess.kind is MoveKind.LETTER]
    tried = dict.fromkeys(letters, "miss") | dict.fromkeys(game.found, "hit")
    return Keyboard(
        rows=[_keys(row, tuple(map(tried.get, row))) for row in (*rows, alphabet.patterns) if row],
        row_length=max(map(len, rows)),
        choices=choices,
        last_pressed=next((it.text for it in reversed(game.moves) if it.text in tried), ""),
        marked=tuple(move.text for move in game.moves[-1:] if move.kind is MoveKind.SUGGESTION),
    )


def remember_choices(key_order: str, typing: str) -> None:
    if key_order in {"abc", "qwerty"}:
        session["key_order"] = key_order
    if typing in {"on", "off"}:
        session["typing"] = typing


@lru_cache(maxsize=2048)
def _keys(letters: Sequence[str], states: tuple[str | None, ...]) -> tuple[Key, ...]:
    """Cached, because a guess changes one row and most rows have been seen before."""
    return tuple(Key(it, state or "untried") for it, state in zip(letters, states, strict=True))


def _abc_rows(alphabet: Alphabet) -> tuple[str, ...]:
    row_count = _ABC_ROWS_WITH_PATTERNS if alphabet.patterns else _ABC_ROWS
    length = math.ceil(len(alphabet.keys) / row_count)
    return tuple(alphabet.keys[at : at + length] for at in range(0, len(alphabet.keys), length))


def _typing_order_name(rows: Sequence[str]) -> str:
    """The layout's name: QWERTY, AZERTY or QWERTZ. One in another script is called QWERTY."""
    top_row = next((row for row in rows if row[:6].isascii()), "qwerty")
    return top_row[:6].upper()

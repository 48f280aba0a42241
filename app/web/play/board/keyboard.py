"""The on-screen keyboard, and the choices about it that the cookie remembers."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from flask import session

from app.engine.alphabet import Alphabet
from app.engine.game import Game, MoveKind

_ABC_ROWS = 4


class Key(NamedTuple):
    letter: str
    state: str  # untried, hit or miss


@dataclass(frozen=True)
class Keyboard:
    rows: list[tuple[Key, ...]]
    in_typing_order: bool
    typing_order_name: str
    typing_guesses: bool
    marked: tuple[str, ...] = ()
    is_resting: bool = False  # it is someone else's turn

    def marking(self, *letters: str) -> "Keyboard":
        """A copy with these keys highlighted, as for a vote."""
        return replace(self, marked=letters)

    @property
    def row_length(self) -> int:
        return max(len(row) for row in self.rows)


def keyboard_for(game: Game) -> Keyboard:
    """The game's keyboard. Its keys depend on the language alone, so they give nothing away."""
    alphabet = game.word.alphabet
    in_typing_order = session.get("key_order") == "qwerty"
    rows = alphabet.typing_rows if in_typing_order else _abc_rows(alphabet)
    letters = (guess.text for guess in game.tries if guess.kind is MoveKind.LETTER)
    tried = dict.fromkeys(letters, "miss") | dict.fromkeys(game.found, "hit")
    return Keyboard(
        rows=[tuple(Key(letter, tried.get(letter, "untried")) for letter in row) for row in rows],
        in_typing_order=in_typing_order,
        typing_order_name=_typing_order_name(alphabet),
        typing_guesses=session.get("typing") != "off",
        marked=(game.hint,),
    )


def remember_choices(key_order: str, typing: str) -> None:
    if key_order in {"abc", "qwerty"}:
        session["key_order"] = key_order
    if typing in {"on", "off"}:
        session["typing"] = typing


@cache
def _abc_rows(alphabet: Alphabet) -> tuple[str, ...]:
    length = math.ceil(len(alphabet.keys) / _ABC_ROWS)
    return tuple(alphabet.keys[at : at + length] for at in range(0, len(alphabet.keys), length))


@cache
def _typing_order_name(alphabet: Alphabet) -> str:
    """The layout's name: QWERTY, AZERTY or QWERTZ. One in another script is called QWERTY."""
    top_row = next((row for row in alphabet.typing_rows if row[:6].isascii()), "qwerty")
    return top_row[:6].upper()

"""The game as a person plays it at a terminal: one key, one guess, one fresh screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TextIO

from app.engine.errors import MoveRefused
from app.engine.game import Game, Status
from app.engine.text import count_of
from app.engine.word import HIDDEN_VOWEL
from app.terminal.figures import Figure
from app.terminal.protocol import Host, InputEnded

_CLEAR = "\x1b[H\x1b[J"
_ENTER = ("\r", "\n")
_BACKSPACE = ("\b", "\x7f")
_ESCAPE = "\x1b"
_HOW_TO_PLAY = "Press a letter, or Enter to try the whole word. Ctrl-C stops.\n"


@dataclass(frozen=True)
class Screen:
    figure: Figure
    out: TextIO
    title: str

    def draw(self, game: Game, message: str, prompt: str) -> None:
        picture = self.figure.rows(game.wrong_count, game.rules.lives)
        rows = [self.title, "", *picture, "", *_board(game), "", message, prompt]
        self.out.write(_CLEAR + "\n".join(rows))
        self.out.flush()


def play_by_keys(game: Game, host: Host, keys: Iterator[str], screen: Screen) -> Game:
    message = f"A {HIDDEN_VOWEL} is a hidden vowel." if game.rules.vowel_help else ""
    while not game.is_over:
        screen.draw(game, message, _HOW_TO_PLAY)
        key = _next_key(keys)
        typed = _whole_word(game, keys, screen) if key in _ENTER else key
        if typed.strip() and typed.isprintable():
            game, message = _try(game, host, typed)
    screen.draw(game, _ending(game), "")
    return game


def _next_key(keys: Iterator[str]) -> str:
    key = next(keys, None)
    if key is None:
        raise InputEnded
    return key


def _whole_word(game: Game, keys: Iterator[str], screen: Screen) -> str:
    typed = ""
    while True:
        screen.draw(game, "Type the word and press Enter, or Esc to go back.", f"> {typed}")
        key = _next_key(keys)
        if key in _ENTER:
            return typed
        if key == _ESCAPE:
            return ""
        if key in _BACKSPACE:
            typed = typed[:-1]
        elif key.isprintable():
            typed += key


def _try(game: Game, host: Host, typed: str) -> tuple[Game, str]:
    try:
        game = host(game, typed)
    except MoveRefused as refusal:
        return game, str(refusal)
    guess = game.guesses[-1]
    return game, f"Yes, “{guess.text}”!" if game.is_hit(guess) else f"No, not “{guess.text}”."


def _board(game: Game) -> list[str]:
    return [
        "  " + " ".join(game.face_of(cell) for cell in game.cells),
        "",
        "Tried:  " + " ".join(guess.text for guess in game.guesses),
        "Missed: " + " ".join(miss.text for miss in game.misses),
        f"Lives:  {game.lives_left} of {game.rules.lives}",
    ]


def _ending(game: Game) -> str:
    if game.status is Status.WON:
        return f"You won, with {count_of(game.lives_left, 'life', 'lives')} to spare!"
    return f"Out of lives. The word was “{game.word.written}”."

"""The line protocol, by which a program plays: masks go one way, and guesses the other."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO, TextIO

from app.engine.errors import MoveRefused
from app.engine.game import Game, Status
from app.words.encodings import WESTERN_CODE_PAGE, detect

WON = "LIFE!"
LOST = "DEATH!"

# Answers a guess: `Game.guess` for a fair host, and `cheat` for the other kind.
Host = Callable[[Game, str], Game]


class InputEnded(Exception):
    def __init__(self) -> None:
        super().__init__("The input ended before the game did.")


def host_game(game: Game, host: Host, guesses: Iterator[str], out: TextIO) -> Game:
    while not game.is_over:
        say([game.mask], out)
        typed = next(guesses, None)
        if typed is None:
            raise InputEnded
        with suppress(MoveRefused):
            game = host(game, typed)
    say([WON] if game.status is Status.WON else [LOST, f"({game.word.text})"], out)
    return game


def lines_from(stream: BinaryIO) -> Iterator[str]:
    """Read as bytes, so that no encoding and no locale can end a game with an error."""
    for line in stream:
        encoding = None if line.isascii() else detect(line, [WESTERN_CODE_PAGE])["encoding"]
        yield line.decode(encoding or "utf-8", errors="replace")


def say(lines: Iterable[str], out: TextIO) -> None:
    # Flushed, or two programs joined by pipes would each wait for the other.
    print(*lines, sep="\n", file=out, flush=True)

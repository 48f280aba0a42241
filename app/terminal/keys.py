"""Single key presses, with the terminal put back as it was however the game ends."""

import codecs
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CTRL_C = "\x03"
_END_OF_INPUT = ("\x04", "\x1a")  # Ctrl-D, and Ctrl-Z on Windows.
# An arrow key sends ESC [ A, which must not be taken as a guess at a.
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[\[?[0-?]*[ -/]*[@-~]|O.|.)")
_WINDOWS_PREFIXES = ("\x00", "\xe0")


def posix_keys(read: Callable[[], bytes]) -> Iterator[str]:
    # A terminal sends the whole of an escape sequence at once, so one read holds it all.
    for text in codecs.iterdecode(iter(read, b""), "utf-8", "ignore"):
        for key in _ESCAPE_SEQUENCE.sub("", text):
            if key in _END_OF_INPUT:
                return
            yield key


def windows_keys(getwch: Callable[[], str]) -> Iterator[str]:
    while (key := getwch()) not in _END_OF_INPUT:
        if key == _CTRL_C:
            raise KeyboardInterrupt
        if key in _WINDOWS_PREFIXES:
            getwch()  # The second half of an arrow or function key.
        else:
            yield key


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def key_presses() -> Iterator[Iterator[str]]:
        # Running any command leaves the classic console obeying the codes that clear the screen.
        os.system("")
        yield windows_keys(msvcrt.getwch)

else:
    import termios
    import tty

    @contextmanager
    def key_presses() -> Iterator[Iterator[str]]:
        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)

        def listen(*_: object) -> None:
            tty.setcbreak(terminal, termios.TCSANOW)

        # After Ctrl-Z the shell has changed the settings; `kill` would skip the `finally`.
        with _on_signal(signal.SIGCONT, listen), _on_signal(signal.SIGTERM, _exit):
            try:
                listen()
                yield posix_keys(lambda: os.read(terminal, 1024))
            finally:
                # Keys pressed after the last guess are dropped, not handed to the shell.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)


@contextmanager
def _on_signal(number: int, handler: Callable[[int, object], None]) -> Iterator[None]:
    earlier = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, earlier)


def _exit(signal_number: int, _frame: object) -> None:
    sys.exit(128 + signal_number)

"""The real command on a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

from tests.support.command import HANGMAN, ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
if sys.platform != "win32":
    import fcntl
    import termios


def own_the_terminal():
    """Without this, Ctrl-C would send the game no signal."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell ignores it for a background job


def wait_for(text, keyboard):
    seen = b""
    while text.encode() not in seen:
        assert select.select([keyboard], [], [], 30)[0], seen
        seen += os.read(keyboard, 4096)


@pytest.fixture
def terminal():
    keyboard, device = os.openpty()
    yield keyboard, device
    os.close(keyboard)
    os.close(device)


@pytest.mark.parametrize(
    ("ending", "status"), [(b"an", 0), (b"\x03", 130), (b"\x04", 2), (signal.SIGTERM, 143)]
)
def test_keys_need_no_enter_and_the_terminal_is_restored(tmp_path, terminal, ending, status):
    keyboard, device = terminal
    (tmp_path / "words").write_text("man\n")
    before = termios.tcgetattr(keyboard)
    with subprocess.Popen(
        [*HANGMAN, "play", tmp_path / "words"],
        cwd=ROOT,
        stdin=device,
        stdout=device,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=own_the_terminal,
    ) as game:
        try:
            wait_for("_ _ _", keyboard)
            assert termios.tcgetattr(keyboard) != before
            os.write(keyboard, b"m")
            wait_for("Yes, “m”!", keyboard)
            if isinstance(ending, bytes):
                os.write(keyboard, ending)
            else:
                game.send_signal(ending)
            assert game.wait(30) == status
        finally:
            game.kill()
    assert termios.tcgetattr(keyboard) == before

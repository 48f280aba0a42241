"""Piper, in a process of its own: a voice takes 200 MB, and only an exit gives it all back."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from app.sentences import ExplainedError, sentence

_PROGRAM = Path(__file__).with_name("piper_process.py")


class VoiceError(ExplainedError):
    """A voice cannot be fetched, installed or used."""


@cache
def has_piper() -> bool:
    return find_spec("piper") is not None


@contextmanager
def speaker(model: Path) -> Iterator[Callable[[str], bytes]]:
    """Loads a voice, and gives a function that turns text into an MP3."""
    process = subprocess.Popen(
        [sys.executable, "-P", _PROGRAM, model],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Piper's messages can quote the words
    )

    def say(text: str) -> bytes:
        assert process.stdin is not None
        assert process.stdout is not None
        with suppress(OSError, ValueError):
            process.stdin.write(json.dumps(text).encode() + b"\n")
            process.stdin.flush()
            size = int(process.stdout.readline())
            if len(mp3 := process.stdout.read(size)) == size:
                return mp3
        raise VoiceError(
            sentence("Piper could not speak with the voice %(name)s.", name=model.stem)
        )

    try:
        yield say
    finally:
        process.kill()
        process.communicate()

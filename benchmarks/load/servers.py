"""Servers in processes of their own, and what they use. Needs Linux."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

HANGMAN = ("app", "serve", "--port", "0")
TEXTBOOK = ("benchmarks.load.baselines", "textbook")
SKELETON = ("benchmarks.load.baselines", "skeleton")
BARE = ("benchmarks.load.baselines", "bare")


@dataclass(frozen=True)
class Server:
    process_id: int
    port: int
    data_dir: Path

    def cpu_seconds(self) -> float:
        fields = [text.rpartition(")")[2].split() for text in self._each("stat")]
        ticks = sum(int(user) + int(system) for user, system in (it[11:13] for it in fields))
        return ticks / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        """Each process's peak, added up, but with the pages that they share counted once."""
        peaks = [_kilobytes(text, "VmHWM") for text in self._each("status")]
        shared = [
            _kilobytes(text, "Shared_Dirty") + _kilobytes(text, "Shared_Clean")
            for text in self._each("smaps_rollup")
        ]
        return (sum(peaks) - sum(shared[1:])) / 1024

    def _each(self, name: str) -> list[str]:
        own = self.process_id
        children = Path(f"/proc/{own}/task/{own}/children").read_text().split()
        return [Path(f"/proc/{it}/{name}").read_text() for it in (own, *children)]


@contextmanager
def serving(command: tuple[str, ...] = HANGMAN) -> Iterator[Server]:
    """With a new, empty data folder, whatever this shell's own settings are."""
    inherited = {name: it for name, it in os.environ.items() if not name.startswith("HANGMAN_")}
    with (
        TemporaryDirectory() as data_dir,
        subprocess.Popen(
            [sys.executable, "-m", *command],
            env=inherited | {"HANGMAN_DATA_DIR": data_dir},
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        try:
            ready = process.stdout and re.search(r"ready at \S+:(\d+)", process.stdout.readline())
            if not ready:
                sys.exit(f"{' '.join(command)} did not start.")
            yield Server(process.pid, int(ready[1]), Path(data_dir))
        finally:
            process.kill()


def _kilobytes(text: str, name: str) -> int:
    return int(text.partition(f"{name}:")[2].split()[0])

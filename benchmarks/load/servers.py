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
BARE = ("benchmarks.load.baselines", "bare")


@dataclass(frozen=True)
class Server:
    process_id: int
    port: int
    data_dir: Path

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process_id}/stat").read_text().rpartition(")")[2].split()
        user_ticks, system_ticks = map(int, fields[11:13])
        return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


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

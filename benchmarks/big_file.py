"""Starting a game from ten million lines, against Perl: python -m benchmarks.big_file [DICT]

Needs perl, and Linux for the memory figures. Times are for the whole process, start-up included.
"""

import shlex
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from app.terminal.tables import table
from benchmarks.common import plain_words

LINES = 10_000_000
DIFFERENT_WORDS = 1_000_000
RUNS = 7
PERL = "perl -e 'rand($.) < 1 && ($word = $_) while <>; print $word'"
HANGMAN = f"{shlex.quote(sys.executable)} -m app"
GUESSES = "\n".join("abcdefghijklmnopqrstuvwxyz")
MASKS = "".join("_" * length + "\nLIFE!\n" for length in range(2, 25))
# A child starts with its parent's peak memory, so a small parent is put in between.
MEASURE = """
import os, sys
_, status, used = os.wait4(os.posix_spawnp("bash", ["bash", "-c", sys.argv[1]], os.environ), 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def run(command: str, typed: str = GUESSES) -> Cost:
    started = time.perf_counter()
    arguments = [sys.executable, "-S", "-c", MEASURE, f"{command} >/dev/null"]
    done = subprocess.run(arguments, input=typed, text=True, capture_output=True, check=True)
    return Cost(time.perf_counter() - started, *map(float, done.stdout.split()))


def fair_play(big: Path) -> str:
    commands = {
        "perl": f"{PERL} {big}",
        "play": f"{HANGMAN} play {big}",
        "play --length 5": f"{HANGMAN} play {big} --length 5",
        "play, from a pipe": f"{HANGMAN} play <(cat {big})",
    }
    # In turns, so that a busy moment slows them all alike.
    rounds = [{name: run(command) for name, command in commands.items()} for _ in range(RUNS)]
    costs = {
        name: Cost(*map(median, zip(*(it[name] for it in rounds), strict=True)))
        for name in commands
    }
    perl = costs["perl"]
    rows = (
        (name, *cells_of(cost), f"{perl.wall / cost.wall:.1f}", f"{perl.cpu / cost.cpu:.1f}")
        for name, cost in costs.items()
    )
    return table(["Command", "Wall s", "CPU s", "MB", "Perl ÷ wall", "Perl ÷ CPU"], rows)


def loading(files: dict[str, Path]) -> str:
    commands = {"play --cheat": GUESSES, "play --cheat --length 8": GUESSES, "guess": MASKS}
    rows = (
        (name, command, *cells_of(run(f"{HANGMAN} {command} {path}", typed)))
        for name, path in files.items()
        for command, typed in commands.items()
    )
    return table(["File", "Command", "Wall s", "CPU s", "MB"], rows)


def cells_of(cost: Cost) -> tuple[str, str, int]:
    return f"{cost.wall:.2f}", f"{cost.cpu:.2f}", round(cost.megabytes)


def main() -> None:
    words = plain_words()
    compounds = map("".join, product((word for word in words if len(word) == 4), words[::25]))
    contents = {
        "the words once": iter(words),
        "a million compounds": islice(compounds, DIFFERENT_WORDS),
        "ten million lines": islice(cycle(words), LINES),
    }
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder) / f"{number}.txt" for number, name in enumerate(contents)}
        for name, lines in contents.items():
            with files[name].open("w") as file:
                file.writelines(f"{line}\n" for line in lines)
        print(fair_play(files["ten million lines"]), loading(files), sep="\n\n")


if __name__ == "__main__":
    main()

"""Measure reading a full list in every format: python -m benchmarks.read_lists

Each file is read in a new process, so that no cache is warm and the peak memory is its own.
The baseline is the least that any reader must do: the csv module and `accept_word`.
Needs Linux. Exits with 1 if a format takes over 2 s or 200 MB.
"""

import csv
import io
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from app.engine.languages import ENGLISH
from app.engine.word import accept_word
from app.words.builtin import graded_lists, written_lists
from app.words.reading import MAX_ENTRIES, read_word_list
from app.words.spreadsheet import export_csv
from app.words.word_list import Entry

MOST_SECONDS = 2
MOST_MEGABYTES = 200
RUNS = 3


def full_list() -> list[tuple[str, str]]:
    """Distinct made-up compounds, each with a clue of six real words."""
    chance = random.Random(1)
    lists = [*graded_lists("en"), *written_lists().values()]
    known = [entry.word for it in lists for entry in it.entries]
    short = [word for word in known if len(word) <= 5]
    words: dict[str, str] = {}
    while len(words) < MAX_ENTRIES:
        words["".join(chance.sample(short, 2))] = " ".join(chance.sample(known, 6))
    return list(words.items())


def files() -> Iterator[tuple[str, bytes]]:
    from tests.support.sample_files import WITH_CLUES, hunspell, joined

    pairs = full_list()
    yield "baseline", joined(pairs, ",")
    yield from ((name, build(pairs)) for name, build in WITH_CLUES.items())
    yield "hunspell", hunspell([word for word, _ in pairs])
    yield "export", export_csv([Entry(*pair) for pair in pairs])
    cyrillic = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")
    yield "tsv, Russian", joined(pairs, "\t").decode().translate(cyrillic).encode()


def read_plainly(data: bytes) -> int:
    return len(
        [accept_word(word, ENGLISH).text for word, _ in csv.reader(io.StringIO(data.decode()))]
    )


def read_fully(data: bytes) -> int:
    return len(read_word_list(data).entries)


def report_on(read: Callable[[bytes], int]) -> None:
    data = sys.stdin.buffer.read()
    start = time.process_time()
    count = read(data)
    seconds = time.process_time() - start
    # getrusage would report the parent's peak where that is higher.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(count, seconds, int(peak) / 1024)


def measure(name: str, data: bytes) -> tuple[float, float]:
    command = [sys.executable, "-m", "benchmarks.read_lists", name]
    output = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    count, seconds, megabytes = map(float, output.split())
    if count != MAX_ENTRIES:
        sys.exit(f"{name} gave {count:.0f} entries.")
    return seconds, megabytes


def main() -> None:
    print("| Format | File | Time | Against the baseline | Peak memory |\n|---|---|---|---|---|")
    figures = {}
    for name, data in files():
        seconds, megabytes = figures[name] = min(measure(name, data) for _ in range(RUNS))
        ratio = seconds / figures["baseline"][0]
        size = len(data) / 1024**2
        print(f"| {name} | {size:.1f} MB | {seconds:.2f} s | {ratio:.1f}× | {megabytes:.0f} MB |")
    sys.exit(any(s > MOST_SECONDS or mb > MOST_MEGABYTES for s, mb in figures.values()))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        report_on(read_plainly if sys.argv[1] == "baseline" else read_fully)
    else:
        main()

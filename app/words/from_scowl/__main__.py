"""Rebuild the built-in English word lists from SCOWL."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from app.words.from_scowl.build import LISTS_FOLDER, build_lists, write_list
from app.words.from_scowl.curation import read_curation
from app.words.from_scowl.difficulty import misses_by_frequency
from app.words.from_scowl.scowl import DEBIAN_FOLDER, ScowlMissing, read_sizes


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        sizes = read_sizes(options.scowl_dir)
    except ScowlMissing as missing:
        print(missing, file=sys.stderr)
        return 2
    options.output.mkdir(parents=True, exist_ok=True)
    for level, words in build_lists(sizes, read_curation()).items():
        file = write_list(level, words, options.output)
        print(f"{file.name}: {_summary(words)}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m app.words.from_scowl", description=__doc__)
    parser.add_argument(
        "scowl_dir",
        metavar="SCOWL_DIR",
        nargs="?",
        type=Path,
        default=DEBIAN_FOLDER,
        help="the folder that holds english-words.10 (default: %(default)s)",
    )
    parser.add_argument(
        "--output",
        metavar="DIR",
        type=Path,
        default=LISTS_FOLDER,
        help="write the lists here instead of replacing the built-in ones",
    )
    return parser


def _summary(words: list[str]) -> str:
    if not words:
        return "no words"
    return (
        f"{len(words):,} words, mean length {fmean(map(len, words)):.1f}, "
        f"mean misses {fmean(map(misses_by_frequency, words)):.1f}"
    )


if __name__ == "__main__":
    sys.exit(main())

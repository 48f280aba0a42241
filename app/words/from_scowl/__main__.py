"""Rebuild the built-in English word lists and dictionary from SCOWL."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from app.words.from_scowl.build import LISTS_FOLDER, build_lists, write_list
from app.words.from_scowl.curation import read_curation, read_dictionary_curation
from app.words.from_scowl.dictionary import DICTIONARIES_FOLDER, build_dictionary, write_dictionary
from app.words.from_scowl.difficulty import misses_by_frequency
from app.words.from_scowl.scowl import ALL_SPELLINGS, DEBIAN_FOLDER, ScowlMissing, read_sizes


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        sizes = read_sizes(options.scowl_dir)
    except ScowlMissing as missing:
        print(missing, file=sys.stderr)
        return 2
    if options.output:
        options.output.mkdir(parents=True, exist_ok=True)
    lists = build_lists(sizes, read_curation())
    for level, words in lists.items():
        file = write_list(level, words, options.output or LISTS_FOLDER)
        print(f"{file.name}: {_summary(words)}")
    dictionary = build_dictionary(
        read_sizes(options.scowl_dir, ALL_SPELLINGS),
        listed={word for words in lists.values() for word in words},
        curation=read_dictionary_curation(),
    )
    file = write_dictionary(dictionary, options.output or DICTIONARIES_FOLDER)
    print(f"{file.name}: {len(dictionary):,} words")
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
        help="write the lists and the dictionary here instead of replacing the built-in ones",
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

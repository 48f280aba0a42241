"""Reading SCOWL, whose files are named by size: the smaller the size, the commoner the word."""

import re
from collections.abc import Sequence
from pathlib import Path

DEBIAN_FOLDER = Path("/usr/share/dict/scowl")
# Words as everyday as "lunchtime" and "meerkat" come late, so the net is cast wide.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
SHARED_SPELLINGS = ("english",)
ALL_SPELLINGS = ("english", "british", "american")

_PLAIN_WORD = re.compile("[a-z]+")


class ScowlMissing(Exception):
    """The folder holds none of SCOWL's word files."""


def read_sizes(folder: Path, spellings: Sequence[str] = SHARED_SPELLINGS) -> dict[str, int]:
    """Each a-z word in these spellings, with the smallest size that has it."""
    files = {folder / f"{spelling}-words.{size}": size for size in SIZES for spelling in spellings}
    present = [file for file in files if file.is_file()]
    if not present:
        raise ScowlMissing(
            f"There are no SCOWL word files in {folder}: "
            "install the scowl package, or name the folder that holds english-words.10."
        )
    return {word: files[file] for file in reversed(present) for word in _plain_words(file)}


def _plain_words(file: Path) -> list[str]:
    # Debian's files are UTF-8 and upstream's are Latin-1; accented words are dropped either way.
    lines = file.read_text(encoding="ascii", errors="replace").splitlines()
    return [line for line in lines if _PLAIN_WORD.fullmatch(line)]

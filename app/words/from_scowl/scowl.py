"""Reading SCOWL, whose files are named by size: the smaller the size, the commoner the word."""

import re
from pathlib import Path

DEBIAN_FOLDER = Path("/usr/share/dict/scowl")
# Words as everyday as "lunchtime" and "meerkat" come late, so the net is cast wide.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)

_PLAIN_WORD = re.compile("[a-z]+")


class ScowlMissing(Exception):
    """The folder holds none of SCOWL's word files."""


def read_sizes(folder: Path) -> dict[str, int]:
    """Each a-z word that Britain and America spell alike, with the smallest size that has it."""
    files = {size: folder / f"english-words.{size}" for size in SIZES}
    present = [size for size in SIZES if files[size].is_file()]
    if not present:
        raise ScowlMissing(
            f"There are no SCOWL word files in {folder}: "
            "install the scowl package, or name the folder that holds english-words.10."
        )
    return {word: size for size in reversed(present) for word in _plain_words(files[size])}


def _plain_words(file: Path) -> list[str]:
    # Debian's files are UTF-8 and upstream's are Latin-1; accented words are dropped either way.
    lines = file.read_text(encoding="ascii", errors="replace").splitlines()
    return [line for line in lines if _PLAIN_WORD.fullmatch(line)]

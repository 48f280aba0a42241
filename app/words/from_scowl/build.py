"""Choosing the words and writing one list for each level."""

from collections.abc import Mapping
from pathlib import Path

from app.words.from_scowl.curation import Curation
from app.words.from_scowl.difficulty import Level, level_of
from app.words.from_scowl.inflections import is_regular_form

LISTS_FOLDER = Path(__file__).parents[1] / "lists"
LENGTHS = range(3, 13)


def build_lists(sizes: Mapping[str, int], curation: Curation) -> dict[Level, list[str]]:
    lists: dict[Level, list[str]] = {level: [] for level in Level}
    for word in sorted(sizes):
        if _belongs(word, sizes, curation):
            lists[level_of(word, curation.familiarity[word], sizes[word])].append(word)
    return lists


def _belongs(word: str, sizes: Mapping[str, int], curation: Curation) -> bool:
    # Only labelled words pass, so a newer SCOWL cannot bring in a word that was never read.
    return (
        word in curation.familiarity
        and word not in curation.left_out
        and len(word) in LENGTHS
        and (word in curation.base_words or not is_regular_form(word, sizes))
    )


def write_list(level: Level, words: list[str], folder: Path) -> Path:
    lines = [f"# title: {level.title()} English", f"# level: {level}", *words]
    file = folder / f"en-{level}.txt"
    file.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    return file

"""Reading the word lists. The top of lists/en.txt explains their format."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("lists")


def entries(list_name: str, section: str) -> list[str]:
    """One section of one list; empty where there is no such list or section."""
    return _all_lists().get(list_name, {}).get(section, [])


def entries_of_all_lists(section: str) -> list[str]:
    return [entry for list_name in _all_lists() for entry in entries(list_name, section)]


@cache
def _all_lists() -> dict[str, dict[str, list[str]]]:
    return {path.stem: _sections(path) for path in sorted(_FOLDER.glob("*.txt"))}


def _sections(path: Path) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    section: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            for entry in line.split(","):
                section += _inflections(entry.strip())
    return sections


def _inflections(entry: str) -> list[str]:
    """'jump/s/ed' stands for jump, jumps and jumped."""
    base, *endings = entry.split("/")
    return [base + ending for ending in ["", *endings]]

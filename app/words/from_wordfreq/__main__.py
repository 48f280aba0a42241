"""Rebuild the built-in German, Spanish, French and Italian word lists and dictionaries."""

import argparse
from pathlib import Path

from app.words.from_scowl.build import LISTS_FOLDER
from app.words.from_scowl.dictionary import DICTIONARIES_FOLDER
from app.words.from_wordfreq.build import build_dictionary, build_lists, read_labels
from app.words.from_wordfreq.sources import SPELLING_LISTS, read_forms

# Of the easy, medium and hard lists. Like the themes' titles, they are never translated.
_TITLES = {
    "de": ("Leichte Wörter", "Mittelschwere Wörter", "Schwere Wörter"),
    "es": ("Palabras fáciles", "Palabras de nivel medio", "Palabras difíciles"),
    "fr": ("Mots faciles", "Mots de niveau moyen", "Mots difficiles"),
    "it": ("Parole facili", "Parole di livello medio", "Parole difficili"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m app.words.from_wordfreq", description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("/usr/share/dict"),
        help="where Debian's spelling lists are (default: %(default)s)",
    )
    folder = parser.parse_args().folder
    for name in SPELLING_LISTS.values():
        if not (folder / name).is_file():
            parser.error(f"there is no {folder / name}; install Debian's w{name}.")
    for language in _TITLES:
        _rebuild(language, folder)


def _rebuild(language: str, folder: Path) -> None:
    forms, labels = read_forms(language, folder), read_labels(language)
    lists = build_lists(forms, labels, language)
    for (level, words), title in zip(lists.items(), _TITLES[language], strict=True):
        header = f"# title: {title}\n# level: {level}\n"
        _write(LISTS_FOLDER / f"{language}-{level}.txt", words, header)
    _write(DICTIONARIES_FOLDER / f"{language}.txt", build_dictionary(forms, labels, language))


def _write(file: Path, words: list[str], header: str = "") -> None:
    file.write_text(header + "\n".join(words) + "\n", encoding="utf-8", newline="\n")
    print(f"{file.name}: {len(words):,} words")


if __name__ == "__main__":
    main()

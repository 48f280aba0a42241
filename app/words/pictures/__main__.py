"""Rebuild drawings/ and names/ from OpenMoji, Unicode CLDR, chosen.txt and corrections/."""

import argparse
import json
import re
from pathlib import Path

from app.engine.languages import ALPHABETS
from app.words.pictures import DRAWINGS, FOLDER, NAMES
from app.words.pictures.chosen import chosen_pictures, id_of
from app.words.school_filter import is_fit_for_school

# Ids, titles and comments could name the subject, and so give the word away.
_LABELS = re.compile(r'\s(?:id|class)="[^"]*"|<(title|desc|metadata)\b.*?</\1>|<!--.*?-->', re.S)
_CLDR_LOCALES = {"nb": "no"}
_NO_NAME = "-"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m app.words.pictures", description=__doc__)
    parser.add_argument("openmoji", type=Path, help="the unpacked package openmoji")
    parser.add_argument("cldr", type=Path, help="the unpacked package cldr-annotations-full")
    folders = parser.parse_args()
    write_drawings(folders.openmoji)
    for language in ALPHABETS:
        write_names(language, folders.cldr)


def write_drawings(openmoji: Path) -> None:
    # An id leaves out FE0F, which only says "draw this in colour".
    files = {it.stem.replace("-FE0F", ""): it for it in (openmoji / "color/svg").glob("*.svg")}
    for old in DRAWINGS.glob("*.svg"):
        old.unlink()
    for chosen in chosen_pictures():
        svg = _LABELS.sub("", files[id_of(chosen.emoji)].read_text(encoding="utf-8"))
        svg = re.sub(r">\s+<", "><", svg).replace("<g/>", "").strip()
        (DRAWINGS / f"{id_of(chosen.emoji)}.svg").write_text(svg + "\n", encoding="utf-8")


def write_names(language: str, cldr: Path) -> None:
    """One picture a line: its id, its names between bars, then its keywords."""
    annotations, corrections = _annotations(language, cldr), _corrections(language)
    lines = []
    for emoji, _, _ in chosen_pictures():
        annotation = annotations.get(emoji, {})
        names = corrections.get(emoji) or annotation.get("tts")
        if names and names != [_NO_NAME]:
            keywords = [
                keyword
                for keyword in annotation.get("default", [])
                if keyword not in names and is_fit_for_school(keyword, language)
            ]
            lines.append("\t".join([id_of(emoji), "|".join(names), *keywords]) + "\n")
    (NAMES / f"{language}.txt").write_text("".join(lines), encoding="utf-8")


def _annotations(language: str, cldr: Path) -> dict[str, dict[str, list[str]]]:
    """CLDR's name ("tts") and keywords ("default") for each emoji. It has none in Latin."""
    if language == "la":
        return {}
    file = cldr / "annotations" / _CLDR_LOCALES.get(language, language) / "annotations.json"
    return dict(json.loads(file.read_text(encoding="utf-8"))["annotations"]["annotations"])


def _corrections(language: str) -> dict[str, list[str]]:
    if language == "en":
        return {it.emoji: it.english_names for it in chosen_pictures()}
    lines = (FOLDER / "corrections" / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {emoji: names.split(", ") for emoji, names in rows}


if __name__ == "__main__":
    main()

"""Hunspell dictionaries: a count, then a stem a line with its /FLAGS and other fields."""

import re

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.language import language_of_locale
from app.words.reading.results import Line, Row, Skipped, Table

_COUNT = re.compile(r"\s*+(\d{1,9})(?:\s++#.*|\s*+)")
_FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\s|$)")
_END_OF_STEM = re.compile(r"(?<=[^\\])/|\t| [a-z]{2}:| #")
_LOCALE_IN_NAME = re.compile(r"(?<![A-Za-z])[a-z]{2}_[A-Z]{2}")


def recognises(lines: list[Line], filename: str) -> bool:
    sample = lines[:200]
    flagged = sum(bool(_FLAGGED.match(line.text)) for line in sample)
    has_count = bool(lines and _COUNT.fullmatch(lines[0].text))
    if filename.lower().endswith(".dic"):
        return has_count or flagged > 0
    return has_count and flagged >= len(sample) / 5


def read(lines: list[Line], filename: str) -> Table:
    rows, skipped = [], []
    for line in lines[1:] if _COUNT.fullmatch(lines[0].text) else lines:
        stem = _END_OF_STEM.split(line.text, maxsplit=1)[0].replace("\\/", "/")
        row = Row(line.number, (tidy(stem),), line.text)
        if line.text.startswith(("\t", "#", "/")):
            skipped.append(Skipped.of(row, sentence("This is a comment.")))
        else:
            rows.append(row)
    languages = tuple(map(language_of_locale, _LOCALE_IN_NAME.findall(filename)[-1:]))
    return Table(tuple(rows), skipped=tuple(skipped), languages=languages, is_structured=True)

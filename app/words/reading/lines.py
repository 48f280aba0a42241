"""Numbered lines of text, and the bullets and numbers that people put before words."""

import io
import re

from app.words.reading.limits import limited
from app.words.reading.results import Line, Style

_RARE_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
# Word pastes its bullets from the private-use area.
_BULLET = r"[•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤►❖\uf000-\uf0ff]\s*|[-–—*+]\s+(?:\[[ x]\]\s+)?|o\t"
_NUMBER = r"(?:\(?\d{1,5}(?:\.?\)|\.-?)|#\d{1,5}\s)(?!\d)\s*|\(?[a-zA-Z]\)\s+"
_MARKER = re.compile(rf" *+(?:{_BULLET}|{_NUMBER})")
# "7 dwarfs" and "E. coli" are words, so these count only where the lines count up from the start.
_SEQUENCES = (
    (re.compile(r" *+(\d{1,5})(?: ?[-–:])? +"), ["1", "2"]),
    (re.compile(r" *+([ivx]{1,6})[.)]\s+", re.IGNORECASE), ["i", "ii"]),
    (re.compile(r" *+([a-z])\.\s+", re.IGNORECASE), ["a", "b"]),
)


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, whichever line ends the text has."""
    lines = io.StringIO(_RARE_LINE_END.sub("\n", text), newline=None)
    return limited(
        Line(number, line.rstrip("\n"))
        for number, line in enumerate(lines, 1)
        if not line.isspace()
    )


def without_marker(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def without_markers(lines: list[Line]) -> list[Line]:
    patterns = [_MARKER, *(it for it, start in _SEQUENCES if _counts_from(start, it, lines[:20]))]
    return [_unmarked(line, patterns) for line in lines]


def _counts_from(start: list[str], pattern: re.Pattern[str], lines: list[Line]) -> bool:
    labels = [found[1].lower() for line in lines if (found := pattern.match(line.text))]
    return labels[:2] == start and len(labels) >= len(lines) / 2


def _unmarked(line: Line, patterns: list[re.Pattern[str]]) -> Line:
    for pattern in patterns:
        if marker := pattern.match(line.text):
            style = Style.HEADING if line.style is Style.HEADING else Style.LIST_ITEM
            return Line(line.number, line.text[marker.end() :], style)
    return line

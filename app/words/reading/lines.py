"""Numbered lines of text, and the bullets and numbers that people put before words."""

import io
import re
from collections.abc import Iterator
from itertools import groupby, islice

from app.words.reading.limits import MAX_ROWS, limited
from app.words.reading.results import Line, Row, Style

_RARE_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
# Arrows, shapes, ticks and stars, and the private-use area from which Word pastes its bullets.
_BULLET = (
    r"[•‣⁃·∙←-⇿■-◿★☆☐-☒✅✓✔✦-❖➔-➿⭐👉📌🔸🔹\uf000-\uf0ff]\ufe0f?\s*"
    r"|(?:[-–—*+>]|--|[-=]>|_{2,}+)\s+(?:\[[ x]\]\s+)?|\[[ x]?\]\s+|o\t"
)
_NUMBER = (
    r"(?:\(?\d{1,5}(?:\.?\)| ?\.-?|[a-z][.)] |[/°] |\ufe0f?\u20e3)|#\d{1,5}\s|\[\d{1,5}\]|[①-⑳])"
    r"(?!\d)\s*|\(?[^\W\d]\)\s+"
)
_MARKER = re.compile(rf" *+(?:{_BULLET}|{_NUMBER})")
# A bullet with no space after it, which "-ing" and "*bold*" are not.
_TIGHT_BULLET = re.compile(
    r" *+(?:[-–—>+]|\*(?![^*]*\*))(?=[^\W\d])(?!(?:e?s|e[dnr]|est|ing|l?y|ful|less|ness|ment"
    r"|[cst]ion|[ct]?i?ous|[ai]ble|[ae]n[ct]e?|[ct]?i?al|ish|ity|i[sz]e|ung|[hk]eit|lich)\b)"
)
# "7 dwarfs" and "E. coli" are words, so these count only where the lines count up from the start.
_SEQUENCES = (
    (
        re.compile(r" *+(?:(?:No\.?|Nr\.?|№|Word) ?|\d\.)?0?(\d{1,5})(?: ?[-–:.] *| +)(?!\d)"),
        {("1", "2"), *((f"{tens}1", f"{tens}2") for tens in range(1, 10))},
    ),
    (re.compile(r" *+([ivx]{1,6})[.)]\s+", re.IGNORECASE), {("i", "ii")}),
    (re.compile(r" *+([^\W\d])\.\s+"), {("a", "b"), ("а", "б"), ("α", "β"), ("א", "ב")}),
)
_ITEM_NUMBER = re.compile(r"(?<![^\s,;])\(?(\d{1,5}|[a-z](?=\) ))(?:[.)]\s*+|\s++)(?=[^\W\d])")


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


def is_latin(text: str) -> bool:
    """Judged by the first letter. Greek is the first script after Latin in Unicode."""
    return next(filter(str.isalpha, text[:20]), "") < "Α"


def uncut_rows(lines: list[Line]) -> tuple[Row, ...]:
    """A row for each line, whose one cell is the line without its bullet or number."""
    top = [line for line in lines[:20] if line.style is not Style.HEADING]
    patterns = [_MARKER, *(it for it, start in _SEQUENCES if _counts_from(start, it, top))]
    if sum(bool(_MARKER.match(it.text) or _TIGHT_BULLET.match(it.text)) for it in top) > 1:
        patterns.append(_TIGHT_BULLET)
    return tuple(_unmarked(line, patterns) for line in lines)


def _counts_from(starts: set[tuple[str, str]], pattern: re.Pattern[str], lines: list[Line]) -> bool:
    labels = [found[1].lower() for line in lines if (found := pattern.match(line.text))]
    return tuple(labels[:2]) in starts and len(labels) >= len(lines) / 2


def _unmarked(line: Line, patterns: list[re.Pattern[str]]) -> Row:
    for pattern in patterns:
        if line.style is not Style.HEADING and (marker := pattern.match(line.text)):
            return Row(line.number, (line.text[marker.end() :],), line.text, Style.LIST_ITEM)
    return Row(line.number, (line.text,), line.text, line.style)


def one_number_a_line(lines: list[Line]) -> list[Line]:
    """Put items that are numbered side by side, "1. cat  3. hen", under each other in order."""
    result: list[Line] = []
    for is_numbered, run in groupby(lines, lambda it: bool(_ITEM_NUMBER.match(it.text.lstrip()))):
        block = list(run)
        has_header = bool(result) and "\t" in result[-1].text.strip()
        if is_numbered and not has_header:
            items = sorted(islice(_numbered_items(block), MAX_ROWS + 1))
            numbers = [number for number, _ in items]
            # Numbers in clues would not count up without a gap or a repeat.
            counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
            block = [item for _, item in items] if counts_up and len(items) > len(block) else block
        result += block
    return limited(result)


def _numbered_items(lines: list[Line]) -> Iterator[tuple[int, Line]]:
    for line in lines:
        parts = _ITEM_NUMBER.split(line.text, MAX_ROWS)[1:]
        for number, text in zip(parts[::2], parts[1::2], strict=True):
            place = int(number) if number.isdigit() else ord(number)
            yield place, line._replace(text=f"{number}) {text.rstrip().rstrip(',;')}")

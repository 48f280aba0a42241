"""Tidying text that may be megabytes long."""

import regex

from app.engine.text import tidy

_LONG_TEXT = 1000
_MARK = r"[\p{M}\p{C}\p{Default_Ignorable_Code_Point}]"
_PILE_OF_MARKS = regex.compile(rf"({_MARK}{{200}}){_MARK}++")


def tidy_cell(text: str) -> str:
    # Composing accents is quadratic in the number that are piled on one letter.
    if len(text) > _LONG_TEXT and not text.isascii():
        text = _PILE_OF_MARKS.sub(r"\1", text)
    return tidy(text)

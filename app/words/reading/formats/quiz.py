"""Quiz templates such as Kahoot's: a right answer is a word, and its question is the clue."""

import re

from app.sentences import sentence
from app.words.reading.results import Line, Row, Skipped, Table
from app.words.reading.separators import COMMA, SEMICOLON, TAB

_QUESTION = re.compile(r"question(?! ?(?:#|no\b|number|type))", re.IGNORECASE)
_CHOICE = re.compile(r"(?:answer|option|choice) ?[1-9a-f]\b", re.IGNORECASE)
_RIGHT_CHOICES = re.compile(r"correct answer", re.IGNORECASE)
_ROWS_SEARCHED = 20


def read_text(lines: list[Line]) -> Table | None:
    top = lines[:_ROWS_SEARCHED]
    if any(_RIGHT_CHOICES.search(line.text) for line in top):
        for separator in (TAB, COMMA, SEMICOLON):
            if read_rows(separator.rows(top)):
                return read_rows(separator.rows(lines))
    return None


def read_rows(rows: list[Row]) -> Table | None:
    """The answers with their questions, or None if the rows have no such header."""
    for place, header in enumerate(rows[:_ROWS_SEARCHED]):
        question, choices, right = (
            [column for column, name in enumerate(header.cells[:50]) if pattern.match(name)]
            for pattern in (_QUESTION, _CHOICE, _RIGHT_CHOICES)
        )
        if question and len(choices) > 1 and right:
            # The template numbers a hundred rows, most of which stay empty.
            asked = [row for row in rows[place + 1 :] if not "".join(row.cells).isdecimal()]
            above = sentence("This stands above the header.")
            return Table(
                tuple(
                    row._replace(cells=(answer, row.cell(question[0])))
                    for row in asked
                    for answer in _right_answers(row, choices, row.cell(right[0])) or [""]
                ),
                header=("Answer", "Question"),
                skipped=tuple(Skipped.of(row, above) for row in rows[:place]),
                is_structured=True,
            )
    return None


def _right_answers(row: Row, choices: list[int], right: str) -> list[str]:
    """`right` is an answer's number or letter, several of them, or the answer itself."""
    answers = [row.cell(column) for column in choices[:9]]
    labels = re.split(r"[\s,;.]+", right.lower())
    picked = [
        answer
        for answer, number, letter in zip(answers, "123456789", "abcdefghi", strict=False)
        if number in labels or letter in labels
    ]
    if any(len(label) > 1 for label in labels):
        picked = [right]
    return [answer for answer in picked if answer.lower() not in ("", "true", "false")]

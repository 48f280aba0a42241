"""Clues that run on to a second line."""

from dataclasses import replace
from itertools import pairwise
from statistics import median

from app.sentences import sentence
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.headings import clear_headings
from app.words.reading.results import Row, Style, Table

_OPTIONS = ((YES, sentence("Part of the clue above")), (NO, sentence("A word with no clue")))


def join_wrapped_clues(table: Table, choices: Choices) -> Table:
    """A phrase with no clue, among shorter words that have one, may finish the clue above it."""
    rows = table.rows
    lengths = [len(row.cells[0].split()) for row in rows if len(row.cells) > 1]
    if table.header or not len(rows) / 3 <= len(lengths) < len(rows):
        return table
    usual_length = median(lengths)
    places: set[int] = set()
    for place, (above, row) in enumerate(pairwise(rows), 1):
        follows_a_clue = row.line == above.line + 1 and (above.cell(1) or place - 1 in places)
        if follows_a_clue and _could_finish_a_clue(row, usual_length):
            places.add(place)
    if not places:
        return table
    first = rows[min(places)]
    line, length = clipped(first.cells[0]), len(first.cells[0].split())
    text = sentence("Is “%(line)s” part of the clue above it, or a word?", line=line)
    control = Control("wrapped", sentence("A line with no clue"), _OPTIONS, YES)
    # Programs that write tabs put one after every word, even if it has no clue.
    if length > max(lengths) and (length > 2 or "\t" in rows[min(places) - 1].text):
        guess = sentence("“%(line)s” was taken as part of the clue above it.", line=line)
        control = control.asking(text, guess, NO)
    else:
        guess = sentence("“%(line)s” was taken as a word, but it may be part of a clue.", line=line)
        control = replace(control, chosen=NO).asking(text, guess, YES)
    control = control.overruled_by(choices)
    table = table.with_control(control)
    return replace(table, rows=_joined(rows, places)) if control.chosen == YES else table


def _could_finish_a_clue(row: Row, usual_length: float) -> bool:
    text = row.cells[0]
    is_alone = len(row.cells) == 1 and row.style is Style.PLAIN and not row.text.endswith("\t")
    is_prose = (not text[:1].isupper() and text.count(",") < 2) or text.endswith(".")
    return is_alone and is_prose and len(text.split()) > usual_length and not clear_headings([row])


def _joined(rows: tuple[Row, ...], places: set[int]) -> tuple[Row, ...]:
    cards: list[list[Row]] = []
    for place, row in enumerate(rows):
        if place in places:
            cards[-1].append(row)
        else:
            cards.append([row])
    return tuple(
        row._replace(
            cells=(*row.cells[:-1], " ".join([row.cells[-1], *(it.cells[0] for it in rest)]))
        )
        for row, *rest in cards
    )

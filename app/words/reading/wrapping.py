"""Clues that run on to a second line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from app.sentences import sentence
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.headings import clear_headings
from app.words.reading.lines import is_latin
from app.words.reading.results import Row, Style, Table

_OPTIONS = ((YES, sentence("Part of the clue above")), (NO, sentence("A word with no clue")))


def join_wrapped_clues(table: Table, choices: Choices) -> Table:
    """A phrase with no clue of its own may be the clue, or the end of it, for the word above."""
    rows = table.rows
    lengths = [len(row.cells[0].split()) for row in rows if len(row.cells) > 1]
    places = _ends_of_clues(rows, lengths) if lengths else _clues_under_words(rows)
    if table.header or not places:
        return table
    first = rows[min(places)]
    line, length = clipped(first.cells[0]), len(first.cells[0].split())
    text = sentence("Is “%(line)s” part of the clue above it, or a word?", line=line)
    control = Control("wrapped", sentence("A line with no clue"), _OPTIONS, YES)
    # Programs that write tabs put one after every word, even if it has no clue.
    if length > max(lengths, default=0) and (length > 2 or "\t" in rows[min(places) - 1].text):
        guess = sentence("“%(line)s” was taken as part of the clue above it.", line=line)
        control = control.asking(text, guess, NO)
    else:
        guess = sentence("“%(line)s” was taken as a word, but it may be part of a clue.", line=line)
        control = replace(control, chosen=NO).asking(text, guess, YES)
    control = control.overruled_by(choices)
    table = table.with_control(control)
    return replace(table, rows=_joined(rows, places)) if control.chosen == YES else table


def _ends_of_clues(rows: Sequence[Row], word_lengths: list[int]) -> set[int]:
    places: set[int] = set()
    usual_length = median(word_lengths)
    for place, (above, row) in enumerate(pairwise(rows), 1):
        follows_a_clue = row.line == above.line + 1 and (above.cell(1) or place - 1 in places)
        if follows_a_clue and _could_finish_a_clue(row, usual_length):
            places.add(place)
    return places if len(word_lengths) >= len(rows) / 3 else set()


def _clues_under_words(rows: Sequence[Row]) -> set[int]:
    """Every second line, if each is longer or in another script, or gaps part the pairs."""
    pairs = [(a.cells[0], b.cells[0]) for a, b in zip(rows[::2], rows[1::2], strict=False)]
    are_longer = all(clue.count(" ") > word.count(" ") + 1 for word, clue in pairs)
    are_foreign = all(is_latin(word) != is_latin(clue) for word, clue in pairs)
    gaps = (below.line > row.line + 1 for row, below in pairwise(rows))
    are_apart = len(pairs) > 2 and all(gap == place % 2 for place, gap in enumerate(gaps))
    do_alternate = len(pairs) > 1 and (are_longer or are_foreign or are_apart)
    return set(range(1, len(rows), 2)) if do_alternate else set()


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
    return tuple(_as_one_row(*card) if len(card) > 1 else card[0] for card in cards)


def _as_one_row(first: Row, *rest: Row) -> Row:
    clue = " ".join([first.cell(1), *(row.cells[0] for row in rest)]).strip()
    return first._replace(cells=(first.cells[0], clue, *first.cells[2:]))

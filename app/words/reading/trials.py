"""Trying each way of reading a list on a sample of it, and cutting the whole list the best way."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import mode
from typing import NamedTuple

from app.words.reading import separators
from app.words.reading.column_names import is_header
from app.words.reading.columns import cards_of
from app.words.reading.controls import Choices
from app.words.reading.header import lift_header
from app.words.reading.headings import clear_headings, is_instruction
from app.words.reading.layouts import Layout, Way
from app.words.reading.lines import uncut_rows
from app.words.reading.results import Card, Line, Row, Table
from app.words.reading.scoring import CLOSE, cost_of
from app.words.reading.separators import COMMA, GAP, NOTHING, SEMICOLON, SEPARATORS, TAB, TYPED
from app.words.reading.splitting import Separator

_SAMPLED_ROWS, _SAMPLED_CHARACTERS, _SAMPLED_CARDS = 20, 400, 600
_DELIMITERS = (TAB, SEMICOLON, COMMA, separators.BAR)
# These are common inside words and phrases, so they are tried only where most lines have them.
_WEAK_SEPARATORS = (GAP, separators.LEADER, separators.HYPHEN, separators.SLASH, separators.SPACE)
_ONLY_LAYOUT = {"hyphen": Layout.COLUMNS, "slash": Layout.ITEMS, "space": Layout.ITEMS}


class _Trial(NamedTuple):
    way: Way
    cost: float
    cards: list[Card]

    def rows_read_unlike(self, other: "_Trial") -> int:
        ours, theirs = ({(it.row.line, *it[1:]) for it in trial.cards} for trial in (self, other))
        return len({line for line, *_ in ours ^ theirs})


def best_ways(table: Table, choices: Choices) -> tuple[Way, Way | None]:
    """The best way that the teacher's choices allow, and the next best if it is close."""
    if table.is_structured:
        is_all = choices.get("word_column") == Layout.ITEMS
        return Way(TAB, Layout.ITEMS if is_all else Layout.COLUMNS), None
    sample = replace(table, rows=_sample(table.rows))
    # Rows outside the sample may have clues, so a long list is always cut at what people type.
    worth_trying = _separators(sample, choices, [TYPED] * (len(table.rows) > 4 * _SAMPLED_ROWS))
    trials = [it for cut in worth_trying for it in _trials(sample, cut, choices)]
    best, *others = sorted(trials, key=lambda trial: trial.cost)
    for other in others:
        if disputed_rows := best.rows_read_unlike(other):
            return best.way, other.way if other.cost - best.cost < CLOSE * disputed_rows else None
    return best.way, None


def likeliest_separator(lines: list[Line]) -> Separator:
    """For a format whose lines are known to be a word and a clue."""
    table = Table(uncut_rows(lines), is_uncut=True)
    return best_ways(table, {"word_column": Layout.COLUMNS})[0].separator


def arranged(table: Table, way: Way, choices: Choices) -> Table:
    """The table cut into cells, with its header lifted off."""
    is_typed = table.is_uncut and way.separator not in _DELIMITERS
    if table.is_uncut:
        is_typed |= way.separator == COMMA and any(", " in it.text for it in table.rows[:1])
        keeps_clues_whole = way.layout is Layout.COLUMNS
        table = replace(table, rows=_cut(table.rows, way.separator, keeps_clues_whole))
    return lift_header(table, choices, is_typed=is_typed)


def _sample(rows: Sequence[Row]) -> tuple[Row, ...]:
    """The first rows and some from the middle and the end, clipped, without instructions."""
    size, middle = _SAMPLED_ROWS, len(rows) // 2
    if len(rows) > 4 * size:
        rows = [*rows[: 2 * size], *rows[middle : middle + size], *rows[-size:]]
    listed = [row for row in rows if not is_instruction(row)]
    rows = listed if len(listed) >= len(rows) / 2 else rows
    return tuple(
        row._replace(
            cells=tuple(cell[:_SAMPLED_CHARACTERS] for cell in row.cells[:50]),
            text=row.text[:_SAMPLED_CHARACTERS],
        )
        for row in rows
        if any(row.cells[:50])
    )


def _separators(sample: Table, choices: Choices, always: list[Separator]) -> list[Separator]:
    """Those worth trying. Of two that cost the same, the earlier wins."""
    if not sample.is_uncut:
        return [TAB]
    headings = clear_headings(sample.rows)
    texts = [
        separators.masked(row.cells[0]) for at, row in enumerate(sample.rows) if at not in headings
    ]
    home_made = separators.home_made_separators(texts)
    chosen = [it for it in (*SEPARATORS, *home_made) if it.value == choices.get("separator")]
    headed = [it for it in _DELIMITERS if _header_width(sample.rows, it)]
    if (
        settled := chosen
        or list(filter(None, [separators.known_separator(sample.separator)]))
        or headed
    ):
        return settled[:1]
    lines_with = {it: sum(bool(it.find(text)) for text in texts) for it in SEPARATORS[:-1]}
    strong = [it for it in (TAB, TYPED, SEMICOLON, separators.BAR, COMMA) if lines_with[it]]
    if lines_with[TAB] == lines_with[TYPED] > 0:
        strong.remove(TYPED)
        always = []
    weak = [it for it in _WEAK_SEPARATORS if lines_with[it] > 0.7 * len(texts)]
    return list(dict.fromkeys([*home_made, *strong, *always, NOTHING, *weak]))


def _trials(sample: Table, separator: Separator, choices: Choices) -> Iterator[_Trial]:
    table = arranged(sample, Way(separator, Layout.ITEMS), choices)
    headings = clear_headings(table.rows)
    table = replace(table, rows=tuple(it for at, it in enumerate(table.rows) if at not in headings))
    for layout in _layouts(separator, table, choices):
        way = Way(separator, layout)
        cards = list(islice(cards_of(table, way, {})[0], _SAMPLED_CARDS))
        yield _Trial(way, cost_of(way, table, cards) if cards else math.inf, cards)


def _layouts(separator: Separator, table: Table, choices: Choices) -> list[Layout]:
    chosen = choices.get("word_column", "")
    if chosen in list(Layout) and separator != NOTHING:
        return [Layout(chosen)]
    if chosen.isdigit() or "clue_column" in choices or choices.get("swap") == "yes":
        return [Layout.COLUMNS]
    if separator.value == "slash" and "separator" in choices:
        return [Layout.COLUMNS, Layout.ITEMS]
    if not any(len(row.filled) > 1 for row in table.rows):
        return [Layout.COLUMNS]
    return [_ONLY_LAYOUT[separator.value]] if separator.value in _ONLY_LAYOUT else list(Layout)


def _cut(rows: Sequence[Row], separator: Separator, keeps_clues_whole: bool) -> tuple[Row, ...]:
    if width := _header_width(rows, separator):
        # Under a header, "1." and a tab are a column of their own.
        lines = [Line(row.line, row.text) for row in rows]
        return tuple(separator.rows(lines, 0 if separator == TAB else width))
    lines = [Line(row.line, row.cells[0], row.style) for row in rows]
    is_pair = keeps_clues_whole and _has_delimiters_in_clues(lines, separator)
    cut = separator.rows(lines, 2 if is_pair else 0)
    # To line clues up, people press Tab more often after a short word.
    if separator == TAB and all(row.cells[0] and len(row.filled) <= 2 for row in cut):
        cut = [row._replace(cells=tuple(row.filled)) if "" in row.cells else row for row in cut]
    return tuple(cut)


def _header_width(rows: Sequence[Row], separator: Separator) -> int:
    """How many columns a header with this delimiter names, or 0 if there is none."""
    for place, row in enumerate(rows[:10] if separator in _DELIMITERS else ()):
        cut = separator.rows([Line(row.line, row.text[:1000])])
        is_followed = any(separator.find(it.text) for it in rows[place + 1 : place + 6])
        if cut and is_header(cut[0].cells) and (is_followed or place == 0):
            return len(cut[0].cells)
    return 0


def _has_delimiters_in_clues(lines: Sequence[Line], separator: Separator) -> bool:
    """Whether the commas after the first are prose, as in Quizlet's unquoted exports."""
    if separator not in (COMMA, SEMICOLON):
        return separator == GAP
    mark = separator.delimiter
    rests = [
        separators.masked(it.text[:1000]).partition(mark)[2]
        for it in lines[:200]
        if mark in it.text
    ]
    counts = [rest.count(mark) for rest in rests] or [0]
    has_more_columns = mode(counts) > 0 and counts.count(mode(counts)) >= 0.75 * len(counts)
    return not has_more_columns or sum(f"{mark} " in rest for rest in rests) > len(rests) / 2

"""Text as people type it, paste it or save it: lists, CSV, TSV and Quizlet's exports."""

import re
from dataclasses import replace

from app.words.reading import habits
from app.words.reading.limits import MAX_ROWS, limited
from app.words.reading.lines import one_number_a_line, uncut_rows
from app.words.reading.results import INNER_BREAK, Line, Table
from app.words.reading.separators import COMMA, TAB, TYPED, home_made_separators

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_CARD_END = re.compile(r";+|\|{2,}|#{2,}|\\n")


def read(lines: list[Line]) -> Table:
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0].text)):
        return Table(uncut_rows(lines[1:]), is_uncut=True, separator=hint[1])
    return habits.labelled_cards(lines) or read_lines(_one_card_a_line(lines))


def read_lines(lines: list[Line]) -> Table:
    lines = habits.with_headings_marked(habits.with_group_numbers_last(lines))
    rows = uncut_rows(one_number_a_line(lines))
    return Table(habits.with_tabs_before_clues(rows), is_uncut=True)


def with_numbers_in_order(table: Table) -> Table:
    """A spreadsheet whose words are numbered side by side is read as the same text would be."""
    if table.is_uncut or table.is_structured:
        return table
    lines = [Line(row.line, row.text) for row in table.rows]
    apart = one_number_a_line(lines)
    return replace(table, rows=uncut_rows(apart), is_uncut=True) if apart != lines else table


def _one_card_a_line(lines: list[Line]) -> list[Line]:
    """Quizlet can end its cards with any sign: "otter,swims;heron,wades".

    A line end is then part of a clue, and only a card's first line has the separator.
    """
    text = INNER_BREAK.join(line.text for line in lines)
    for ending in dict.fromkeys(_CARD_END.findall(text[:2000])):
        parts = text.split(ending, MAX_ROWS)
        tops = [it.strip()[:1000].partition(INNER_BREAK) for it in parts[:200] if it.strip()]
        for separator in (TAB, TYPED, COMMA, *home_made_separators([it[0] for it in tops])):
            fits = [separator.find(top) and not separator.find(rest) for top, _, rest in tops]
            is_prose = len(lines) > 1 and (f"{ending} " in text or not all(fits))
            if len(fits) > 1 and sum(map(bool, fits)) > 0.8 * len(fits) and not is_prose:
                return _as_lines(parts, lines)
    return lines


def _as_lines(cards: list[str], lines: list[Line]) -> list[Line]:
    result, place = [], 0
    for card in cards:
        if card.strip():
            start = lines[place + card.startswith(INNER_BREAK)]
            result.append(Line(start.number, card.strip()))
        place += card.count(INNER_BREAK)
    return limited(result)

"""Setting aside the titles and headings that stand among the words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.engine.text import tidy
from app.sentences import sentence
from app.words.reading.controls import NO, YES, Choices, Control, clipped
from app.words.reading.results import Row, Skipped, Style, Table

_MARKED_UP = re.compile(r"\s*+(?:#++ *+[^\W\d]|#++ ++\d|```)")
_SECTION = re.compile(
    r"\W{0,3}(?:week|unit|lesson|chapter|list|part|level|group|term|year|grade|day|set|module"
    r"|woche|lektion|kapitel|semaine|unité|leçon|semana|unidad|lección|settimana|unità|lezione)"
    r" ?\d+\b",
    re.IGNORECASE,
)
_TITLE_WORD = re.compile(
    r"\b(?:words|(?:word ?)?list|spellings?|vocab\w*|glossary|homework|\w*wörter|wortliste"
    r"|vokabeln|mots|palabras|parole|(?:week|unit|lesson) \d+)\b",
    re.IGNORECASE,
)
_EXPORT_DETAIL = re.compile(r"```|#\s*(?!title)\w+: ", re.IGNORECASE)
_OPTIONS = ((YES, sentence("Set them aside")), (NO, sentence("Keep them as words")))


def names_a_section(cell: str) -> bool:
    return bool(_SECTION.fullmatch(cell))


def is_heading_text(text: str) -> bool:
    return bool(_MARKED_UP.match(text) or _SECTION.match(text)) or text.rstrip().endswith(":")


def is_heading(row: Row) -> bool:
    """Whether the row is a heading whatever surrounds it."""
    if row.style is not Style.PLAIN:
        return row.style is Style.HEADING
    filled = row.filled
    if len(filled) > 1:
        return bool(_MARKED_UP.match(filled[0]))
    return is_heading_text(filled[0]) or row.text.endswith(":")


def title_among(headings: Sequence[Row]) -> str:
    for row in headings:
        text = row.filled[0] if len(row.filled) == 1 else tidy(row.text)
        if not _EXPORT_DETAIL.match(text):
            return re.sub(r"(?i)^title: ", "", text.strip("#*: "))
    return ""


def lift_headings(table: Table, choices: Choices) -> Table:
    rows = table.rows
    places = {place for place, row in enumerate(rows) if is_heading(row)}
    places |= _outside_the_list(rows, len(places)) | _sections_with_names(rows)
    guess = None
    if not table.header and 0 not in places and _may_be_title(rows):
        places.add(0)
        if not _TITLE_WORD.search(rows[0].text):
            guess = sentence(
                "The first line, “%(line)s”, was taken as a title.", line=clipped(rows[0].filled[0])
            )
    if not places:
        return table
    control = Control(
        "headings", sentence("Titles and headings"), _OPTIONS, YES, guess
    ).overruled_by(choices)
    table = replace(table, controls=(*table.controls, control))
    return _without(table, places) if control.chosen == YES else table


def _without(table: Table, places: set[int]) -> Table:
    headings = [table.rows[place] for place in sorted(places)]
    rows = tuple(row for place, row in enumerate(table.rows) if place not in places)
    on_top = [row for row in headings if not table.header and rows and row.line < rows[0].line]
    skipped = (Skipped.of(row, sentence("This looks like a title or heading.")) for row in headings)
    title = table.title or title_among(on_top)
    return replace(table, rows=rows, skipped=(*table.skipped, *skipped), title=title)


def _outside_the_list(rows: Sequence[Row], known_headings: int) -> set[int]:
    """Where most lines have a bullet or number, capitalised ones without are not items."""
    items = [place for place, row in enumerate(rows) if row.style is Style.LIST_ITEM]
    if len(items) < max(2, (len(rows) - known_headings) / 2):
        return set()
    return {
        place
        for place, row in enumerate(rows)
        if row.style is Style.PLAIN
        and not row.filled[0][0].islower()
        and (place < items[0] or len(row.filled) == 1)
    }


def _sections_with_names(rows: Sequence[Row]) -> set[int]:
    """A line like "Week 2: Rivers" is a heading, unless that is how the rows usually begin."""
    places = {
        place
        for place, row in enumerate(rows)
        if row.style is Style.PLAIN and names_a_section(row.cells[0])
    }
    are_headings = 0 < len(places) <= len(rows) / 3 and all(len(it.filled) <= 2 for it in rows)
    return places if are_headings else set()


def _may_be_title(rows: Sequence[Row]) -> bool:
    if len(rows) < 2 or rows[0].style is Style.LIST_ITEM or rows[0].filled[0][0].islower():
        return False
    first, rest = rows[0], rows[1:50]
    is_phrase = " " in first.filled[0]
    is_named_so = is_phrase and bool(_TITLE_WORD.search(first.filled[0]))
    is_set_apart = rest[0].line > first.line + 1 and (
        len(rest) == 1 or rest[1].line <= rest[0].line + 1
    )
    have_clues = sum(len(row.filled) > 1 for row in rest) >= 0.8 * len(rest)
    if len(first.filled) > 1:
        return is_named_so and (is_set_apart or not have_clues)
    if is_set_apart:
        return is_phrase or have_clues or rest[0].filled[0][0].islower()
    return is_named_so or (is_phrase and have_clues)

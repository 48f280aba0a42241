"""The table of words that a preview and a saved list share: reading its form, and drawing a page.

Every button on such a page sends the whole form, so no correction is lost on the way elsewhere.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from flask import request

from app.engine.languages import alphabet_for
from app.engine.notation.articles import article_places
from app.engine.notation.forms import forms_of
from app.engine.text import tidy
from app.engine.word import word_from
from app.pauses import with_pauses
from app.sentences import Sentence, sentence
from app.services.errors import Refused
from app.services.lists.row_checks import Checked
from app.services.lists.word_table import Row, WordTable, new_key
from app.web.field_sizes import LONGEST_ROOMY_FIELD
from app.words.reading import notes_on
from app.words.word_list import Entry

PAGE_SIZE = 100
# Each row sends these, in the order of an Entry's own fields. A ticked one also sends `keep`.
_ENTRY_FIELDS = ("word", "clue", "word_note", "word_group")
ROW_FIELDS = frozenset({"row", "keep", *_ENTRY_FIELDS})

_SPARE_ROWS = 3
_MOST_ROWS_OFFERED_AT_ONCE = 1000  # a browser is slow with many more fields
_LONGEST_KEY = 40

# What only a preview knows about an entry, beyond what its row would say anywhere.
Cautions = Callable[[Entry], Iterable[Sentence]]


@dataclass(frozen=True)
class RowView:
    row: Row
    fault: Sentence | None = None
    cautions: tuple[Sentence, ...] = ()
    how_it_is_played: Sentence | None = None


@dataclass(frozen=True)
class TablePage:
    number: int
    last_number: int
    shows_all: bool
    offers_all: bool
    rows: list[RowView]
    spare_rows: list[RowView]
    set_aside: list[RowView]
    set_aside_count: int
    language: str
    # All that would be saved, on every page.
    entries: list[Entry]

    def has(self, field: str) -> bool:
        return any(getattr(entry, field) for entry in self.entries)

    @property
    def word_with_an_article(self) -> str:
        words = (entry.word for entry in with_pauses(self.entries))
        return next((word for word in words if article_places(word, self.language)), "")


def typed_rows() -> list[Row]:
    ticked = set(request.form.getlist("keep"))
    # A script may send more words than the form had rows.
    return [
        Row(key[:_LONGEST_KEY] or new_key(), entry, is_kept=not key or key in ticked)
        for key, entry in _typed_entries(request.form.getlist("row"))
    ]


def rows_typed_by_position(table: WordTable, is_current: bool) -> list[Row]:
    """For a script that sends only `word` and `clue`: they take the place of its page's rows.

    If the list has changed since, no position can be trusted, so they are all added.
    """
    rows = table.rows[_places_on(_existing(_page_sent(), len(table.rows)))] if is_current else []
    by_word, by_key = {it.entry.word: it for it in rows}, {it.key: it for it in rows}
    typed = []
    for key, entry in _typed_entries(list(by_key)):
        if known := by_word.get(entry.word) or by_key.get(key):
            entry = replace(known.entry, word=entry.word, clue=entry.clue)
        typed.append(Row(key or new_key(), entry))
    return typed


def only_moves_about() -> bool:
    """Whether the button that was pressed keeps the corrections without saving the list."""
    return any(button in request.form for button in ("update", "turn_to", "show_all"))


def page_wanted() -> dict[str, str | int]:
    """The query of the page to show next."""
    turn_to = request.form.get("turn_to", type=int)
    if "show_all" in request.form or request.form.get("page") == "all":
        return {"all": "on"}
    number = turn_to or request.form.get("go_to", type=int) or _page_sent()
    return {"page": number} if number > 1 else {}


def page_of(
    table: WordTable,
    checked: Checked,
    language: str,
    error: Refused | None = None,
    cautions: Cautions = lambda _: (),
) -> TablePage:
    """The page with the row that was refused, or else the one that was asked for."""
    listed = [row for row in table.rows if not row.set_aside]
    set_aside = [row for row in table.rows if row.set_aside]
    longest = max(len(listed), len(set_aside))
    shows_all = "all" in request.args or request.form.get("page") == "all"
    number = _page_with(error, listed) or _page_with(error, set_aside) or _page_sent()
    number, last_number = (1, 1) if shows_all else (_existing(number, longest), _last(longest))
    places = slice(None) if shows_all else _places_on(number)
    spare = Entry("", group=listed[-1].entry.group if listed else "")
    spare_count = _SPARE_ROWS if number == last_number else 0
    return TablePage(
        number=number,
        last_number=last_number,
        shows_all=shows_all,
        offers_all=longest <= _MOST_ROWS_OFFERED_AT_ONCE,
        rows=[_view(row, checked, language, cautions) for row in listed[places]],
        spare_rows=[RowView(Row(new_key(), spare)) for _ in range(spare_count)],
        set_aside=[_view(row, checked, language, cautions) for row in set_aside[places]],
        set_aside_count=len(set_aside),
        language=language,
        entries=list(checked.entries.values()),
    )


def _view(row: Row, checked: Checked, language: str, more_cautions: Cautions) -> RowView:
    if not row.is_kept or row.key in checked.faults:
        return RowView(row, checked.faults.get(row.key))
    cautions = [*(note.text for note in notes_on([row.entry], language)), *more_cautions(row.entry)]
    if row.original and row.original.word != row.entry.word and any(row.entry.media.values()):
        cautions.append(sentence("The word has changed. Check that its picture and sound fit."))
    if row.is_left_over:
        cautions.append(sentence("The row that you corrected has gone, so yours is kept here."))
    if row.key in checked.joined:
        cautions.append(sentence("Another row has this word, so the two will become one."))
    played = _how_it_is_played(row.entry.word, language)
    return RowView(row, None, tuple(dict.fromkeys(cautions)), played)


def _how_it_is_played(written: str, language: str) -> Sentence | None:
    """For a word with alternatives or a label. Any other is played as it is written."""
    played = word_from(written, alphabet_for(language)).text
    if others := [form for form in forms_of(written) if form != played]:
        return sentence("Played as “%(form)s”. Also right: %(others)s.", form=played, others=others)
    return sentence("Played as “%(form)s”.", form=played) if played != written else None


def _typed_entries(keys: list[str]) -> Iterator[tuple[str, Entry]]:
    columns = (request.form.getlist(name) for name in _ENTRY_FIELDS)
    for key, *cells in zip_longest(keys, *columns, fillvalue=""):
        # A cell that is cut here is still far too long, and so is refused.
        yield key, Entry(*(tidy(cell[:LONGEST_ROOMY_FIELD]) for cell in cells))


def _page_sent() -> int:
    return request.values.get("page", 1, type=int)


def _page_with(error: Refused | None, rows: list[Row]) -> int | None:
    places = (place for place, row in enumerate(rows) if error and row.key == error.field)
    return next((place // PAGE_SIZE + 1 for place in places), None)


def _places_on(number: int) -> slice:
    return slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE)


def _existing(number: int, row_count: int) -> int:
    return min(max(number, 1), _last(row_count))


def _last(row_count: int) -> int:
    return max(1, math.ceil(row_count / PAGE_SIZE))

"""The preview of a draft, which every box that takes words leads to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from urllib.parse import urlencode

from flask import redirect, request
from werkzeug import Response

from app.engine.languages import ALPHABETS
from app.sentences import Sentence, sentence
from app.services.errors import Refused
from app.services.lists import adding, drafts, row_checks
from app.services.lists.word_table import WordTable
from app.storage.models import Draft, OwnList
from app.web import forms
from app.web.lists import groups, word_rows
from app.web.translation import word_languages
from app.words.reading import Control, Reading
from app.words.word_list import Entry

# Each drop-down is sent with a hidden field holding the value that it was drawn with.
# Only one that differs from it is the teacher's choice; the rest stay guesses.
_CHOICE, _SHOWN = "read-", "shown-"


@dataclass(frozen=True)
class Preview:
    draft: Draft
    reading: Reading
    controls: list[Control]
    table: word_rows.TablePage
    # What is worth a look on the table's other pages, with the number of each one's page.
    notes_elsewhere: list[tuple[Sentence, int]]

    @property
    def first_difference(self) -> int:
        """Where to start showing the question's two answers: just before they part."""
        answers = self.reading.question.answers if self.reading.question else ()
        pairs = zip_longest(*(answer.entries for answer in answers))
        place = next((place for place, (one, other) in enumerate(pairs) if one != other), 0)
        return max(0, place - 2)


def preview_of(
    draft: Draft, error: Refused | None = None, adding_to: OwnList | None = None
) -> Preview:
    reading, table = drafts.words_in(draft), drafts.table_of(draft)
    checked = row_checks.check(table, reading.language)
    question = reading.question.choice if reading.question else None
    controls = [control for control in reading.controls if control.name != question]
    if not adding_to:  # A list that is being added to has its language already.
        controls.append(_language_control(reading, draft.choices))
    cautions = _cautions(reading, adding_to)
    page = word_rows.page_of(table, checked, reading.language, error, cautions)
    return Preview(draft, reading, controls, page, _notes_elsewhere(reading, table, page))


def take_form(draft: Draft) -> bool:
    """Store the form with its draft, and say whether it is ready to be saved.

    It is not if a control changed, because the teacher has yet to see the new reading.
    """
    # First, because the rows that were sent belong to the reading as it was.
    _take_corrections(draft)
    drafts.keep_fields(draft, own_fields())
    if changed := _changed_choices():
        drafts.reread_words(draft, draft.choices | changed)
    return not (changed or word_rows.only_moves_about() or "change_text" in request.form)


def see_next(box_url: str) -> Response:
    """For a form that was not ready: back to its box, or on to the preview's next page."""
    if "change_text" in request.form:
        return redirect(box_url, 303)
    query = urlencode(word_rows.page_wanted())
    return redirect(f"{request.script_root}{request.path}?{query}".rstrip("?"), 303)


def own_fields() -> dict[str, str]:
    """The form without the words or the reading's controls."""
    return {
        name: value
        for name, value in forms.plain_fields().items()
        if not name.startswith((_CHOICE, _SHOWN)) and name not in word_rows.ROW_FIELDS
    } | groups.ticks_to_keep()


def _changed_choices() -> dict[str, str]:
    suggestion = forms.text_field("use_language")
    return ({"language": suggestion} if suggestion in ALPHABETS else {}) | {
        name.removeprefix(_CHOICE): value
        for name, value in forms.plain_fields().items()
        if name.startswith(_CHOICE) and value != request.form.get(name.replace(_CHOICE, _SHOWN, 1))
    }


def _take_corrections(draft: Draft) -> None:
    typed = word_rows.typed_rows()
    left_out = set(request.form.getlist("leave_out"))  # how a script unticks a word
    if draft.corrections or left_out or not all(row.is_untouched for row in typed):
        table = drafts.table_of(draft)
        unticked = [replace(it, is_kept=False) for it in table.rows if it.entry.word in left_out]
        table.correct([*typed, *unticked])
        drafts.keep_corrections(draft, table)


def _cautions(reading: Reading, adding_to: OwnList | None) -> word_rows.Cautions:
    notes: dict[Entry, list[Sentence]] = {}
    for note in reading.notes:
        notes.setdefault(reading.entries[note.index], []).append(note.text)
    known = adding.KnownWords(adding_to) if adding_to else None

    def cautions(entry: Entry) -> Iterator[Sentence]:
        yield from notes.get(entry, ())
        if known and (effect := known.effect_of(entry)):
            yield effect

    return cautions


def _notes_elsewhere(
    reading: Reading, table: WordTable, page: word_rows.TablePage
) -> list[tuple[Sentence, int]]:
    if page.shows_all:
        return []
    rows = table.rows  # which start with the reading's entries
    notes = (note for note in reading.notes if not rows[note.index].is_corrected)
    with_pages = ((note.text, note.index // word_rows.PAGE_SIZE + 1) for note in notes)
    return [(text, number) for text, number in with_pages if number != page.number]


def _language_control(reading: Reading, choices: Mapping[str, str]) -> Control:
    options = tuple(word_languages())
    guess = None
    if reading.suggested_language:
        guess = sentence(
            "These words look %(suggested)s, but will be played "
            "with %(language)s keys unless you change the language.",
            suggested=ALPHABETS[reading.suggested_language].name,
            language=ALPHABETS[reading.language].name,
        )
    control = Control("language", sentence("Language"), options, reading.language, guess)
    return control.overruled_by(choices)

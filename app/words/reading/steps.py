"""The steps from a file to a reading, in order."""

from dataclasses import replace
from types import MappingProxyType

from app.sentences import sentence
from app.words.reading.cleaning import cleaned
from app.words.reading.columns import cards_of
from app.words.reading.controls import Answer, Choices, Control, Question, clipped
from app.words.reading.formats import open_table
from app.words.reading.formats.exported import is_export
from app.words.reading.formats.plain import with_numbers_in_order
from app.words.reading.headings import lift_headings
from app.words.reading.language import choose_alphabet, suggest_language
from app.words.reading.layouts import Layout, Way
from app.words.reading.limits import UnreadableFile, limited, require_small
from app.words.reading.notes import notes_on
from app.words.reading.results import Reading, Table
from app.words.reading.separators import SEPARATORS
from app.words.reading.sifting import notes_on_uncut_words, sift
from app.words.reading.trials import arranged, best_ways
from app.words.reading.wrapping import join_wrapped_clues

_NO_CHOICES: Choices = MappingProxyType({})
_LONGEST_TITLE = 80
# A question reads the list twice, so a longer list gets only the warning.
_MOST_ENTRIES_ASKED_ABOUT = 5000


def read_word_list(
    source: bytes | str, filename: str = "", choices: Choices = _NO_CHOICES
) -> Reading:
    """Read an upload (bytes) or pasted text (str). Only `UnreadableFile` is raised."""
    require_small(source)
    table = with_numbers_in_order(open_table(source, filename, choices))
    reading = _read(table, choices)
    if not reading.entries and not reading.skipped:
        raise UnreadableFile(sentence("This file is empty: no words were found in it."))
    notes = notes_on(reading.entries, reading.language)
    if not table.is_structured and "separator" not in choices:
        notes += notes_on_uncut_words(reading.entries)
    return _with_question(replace(reading, notes=notes), table, choices)


def _read(table: Table, choices: Choices) -> Reading:
    way, rival = best_ways(table, choices)
    if table.is_uncut:
        options = tuple({it.value: it.label for it in (*SEPARATORS, way.separator)}.items())
        separator = Control("separator", sentence("Separator"), options, way.separator.value)
        table = table.with_control(separator)
    if not table.is_structured:
        table = arranged(table, way, choices)
        if table.is_uncut and way.layout is Layout.COLUMNS:
            table = join_wrapped_clues(table, choices)
        table = lift_headings(table, choices)
    found, columns = cards_of(table, way, choices)
    cards, controls = limited(found), table.controls + columns.controls
    if rival:
        controls = tuple(_doubting(control, way, rival, columns.number) for control in controls)
    if not is_export(table):
        cards, formatting = cleaned(cards, table.is_html, choices)
        controls += formatting
    alphabet = choose_alphabet(cards, choices.get("language", ""), columns.language)
    entries, skipped = sift(cards, alphabet, table.skipped)
    return Reading(
        entries=entries,
        skipped=skipped,
        notes=(),
        language=alphabet.code,
        suggested_language=suggest_language(entries, columns.heading, alphabet),
        title=clipped(table.title, _LONGEST_TITLE),
        controls=controls,
    )


def _doubting(control: Control, way: Way, rival: Way, likeliest_column: str) -> Control:
    """The control with a warning and a question, if it is the one that parts the two ways."""
    if way.separator != rival.separator:
        name, value = "separator", rival.separator.value
    else:
        name = "word_column"
        value = likeliest_column if rival.layout is Layout.COLUMNS else rival.layout.value
    if control.name != name:
        return control
    labels = (
        [way.label, rival.label]
        if way.label != rival.label
        else [way.separator.label, rival.separator.label]
    )
    guess = sentence(
        "The list was read as “%(used)s”, but it may be “%(other)s”.",
        used=labels[0],
        other=labels[1],
    )
    answers = Answer(control.chosen, labels[0]), Answer(value, labels[1])
    question = Question(sentence("Which of these did you mean?"), name, answers)
    return replace(control, guess=guess, question=question)


def _with_question(reading: Reading, table: Table, choices: Choices) -> Reading:
    """Ask the first question whose answer matters. A doubt that changes nothing is dropped."""
    questions = [control.question for control in reading.controls if control.question]
    if len(reading.entries) > _MOST_ENTRIES_ASKED_ABOUT:
        return reading
    for question in sorted(questions, key=lambda it: it.choice not in ("separator", "word_column")):
        used, other = question.answers
        try:
            entries = _read(table, {**choices, question.choice: other.value}).entries
        except UnreadableFile:  # read the other way, the list is past a limit
            continue
        if entries != reading.entries:
            answers = replace(used, entries=reading.entries), replace(other, entries=entries)
            return replace(reading, question=replace(question, answers=answers))
        settled = (it.overruled_by({question.choice: used.value}) for it in reading.controls)
        reading = replace(reading, controls=tuple(settled))
    return reading

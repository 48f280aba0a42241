"""The preview of a draft, which every box that takes words leads to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from flask import request

from app.engine.articles import article_places
from app.engine.languages import ALPHABETS
from app.sentences import sentence
from app.services.lists import drafts
from app.storage.models import Draft
from app.web import forms
from app.words.reading import Control, Reading
from app.words.word_list import Entry

_ROWS_AT_FIRST = 200
# Each drop-down is sent with a hidden field holding the value that it was drawn with.
# Only one that differs from it is the teacher's choice; the rest stay guesses.
_CHOICE, _SHOWN = "read-", "shown-"
_LEAVE_OUT = "leave_out"
# All that a preview's form can hold. The form that sends a file may be far larger.
_LONGEST_LEFT_OUT = 64 * 1024


@dataclass(frozen=True)
class Preview:
    draft: Draft
    reading: Reading
    controls: list[Control]
    left_out: frozenset[str]
    has_clues: bool
    article_example: str
    row_limit: int | None

    @property
    def kept_entries(self) -> list[Entry]:
        return kept_words(self.draft)[1]


def preview_of(draft: Draft) -> Preview:
    reading = drafts.words_in(draft)
    return Preview(
        draft=draft,
        reading=reading,
        controls=[*reading.controls, _language_control(reading, draft.choices)],
        left_out=_left_out(draft),
        has_clues=any(entry.clue for entry in reading.entries),
        article_example=_word_with_an_article(reading),
        row_limit=None if "all" in request.args else _ROWS_AT_FIRST,
    )


def kept_words(draft: Draft) -> tuple[str, list[Entry]]:
    """The language, and the entries that the teacher has not left out."""
    language, entries = drafts.words_to_save(draft)
    left_out = _left_out(draft)
    return language, [entry for entry in entries if entry.word not in left_out]


def needs_a_look(reading: Reading) -> bool:
    """Whether the teacher should see the preview before a room is made from these words.

    A lobby hides its words, so a misreading would go unnoticed. Only a plain column of single
    words is safe: a phrase could be a title, or a word run together with its clue.
    """
    is_plain = len(reading.entries) > 1 and all(it.word.isalpha() for it in reading.entries)
    return not is_plain or any((reading.warnings, reading.skipped, reading.suggested_language))


def changed_choices() -> dict[str, str]:
    suggestion = forms.text_field("use_language")
    return ({"language": suggestion} if suggestion in ALPHABETS else {}) | {
        name.removeprefix(_CHOICE): value
        for name, value in forms.plain_fields().items()
        if name.startswith(_CHOICE) and value != request.form.get(name.replace(_CHOICE, _SHOWN, 1))
    }


def take_changes(
    draft: Draft, reread: Callable[[Draft, dict[str, str]], None] = drafts.reread_words
) -> bool:
    """Store the form with the draft, and say whether it is ready to be saved.

    It is not if a control changed, because the teacher has yet to see the new reading.
    """
    if changed := changed_choices():
        reread(draft, draft.choices | changed)
    drafts.keep_fields(draft, own_fields())
    return not changed and "update" not in request.form


def own_fields() -> dict[str, str]:
    """The form without the words or the reading's controls."""
    fields = {
        name: value
        for name, value in forms.plain_fields().items()
        if not name.startswith((_CHOICE, _SHOWN))
    }
    left_out = "\n".join(request.form.getlist(_LEAVE_OUT))
    return fields | {_LEAVE_OUT: left_out[:_LONGEST_LEFT_OUT]}


def _left_out(draft: Draft) -> frozenset[str]:
    return frozenset(draft.fields.get(_LEAVE_OUT, "").splitlines())


def _language_control(reading: Reading, choices: Mapping[str, str]) -> Control:
    options = tuple((code, alphabet.name) for code, alphabet in ALPHABETS.items())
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


def _word_with_an_article(reading: Reading) -> str:
    words = (entry.word for entry in reading.entries)
    return next((word for word in words if article_places(word, reading.language)), "")

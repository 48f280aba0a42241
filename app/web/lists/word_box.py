"""The box that takes pasted words or a file, wherever it appears."""

from collections.abc import Callable
from typing import TypeVar

from flask import current_app, request

from app.engine.languages import alphabet_for
from app.sentences import sentence
from app.services.errors import Refused, as_field_error
from app.services.lists import drafts
from app.services.lists.drafts import Source
from app.storage.models.base import is_public_id
from app.web import forms
from app.web.accounts.sessions import current_player
from app.words.reading import MAX_FILE_BYTES, Reading

# Far past the limit on a list, so that a file which is too big is refused by the form, which
# keeps what was typed, and not by the 413 page.
MAX_UPLOAD_BYTES = 12 * MAX_FILE_BYTES
# Percent-encoding can triple the size of pasted text.
_MAX_TEXT_BYTES = 4 * MAX_FILE_BYTES

_View = TypeVar("_View", bound=Callable[..., object])
_views_that_take_words: set[Callable[..., object]] = set()


def takes_words(view: _View) -> _View:
    """Mark a view whose form may be large."""
    _views_that_take_words.add(view)
    return view


def raise_size_limit() -> None:
    if current_app.view_functions.get(request.endpoint or "") in _views_that_take_words:
        is_multipart = request.mimetype == "multipart/form-data"
        request.max_content_length = MAX_UPLOAD_BYTES if is_multipart else _MAX_TEXT_BYTES
        request.max_form_memory_size = _MAX_TEXT_BYTES


def has_words() -> bool:
    return bool(request.form.get("words", "").strip() or request.files.get("file"))


def source_from_form() -> Source:
    text, file = request.form.get("words", ""), request.files.get("file")
    if not has_words():
        raise Refused("words", sentence("The box is empty. Paste or type in it, or choose a file."))
    if not file:
        return Source(text.encode())
    # One byte past the limit is enough for the reader to refuse it.
    source = drafts.upload(file.read(MAX_FILE_BYTES + 1), file.filename or "")
    if text.strip():
        # If the file is no use anyway, say that, before the teacher clears the box for it.
        drafts.read_words(source, {})
        raise Refused(
            "file", sentence("There is both text and a file. Clear the box to use the file.")
        )
    return source


def first_reading(source: Source, choices: dict[str, str]) -> Reading:
    reading = drafts.read_words(source, choices)
    if not reading.entries and not reading.skipped:
        raise Refused(source.field, sentence("No words were found in that."))
    return reading


def choices_from_form() -> dict[str, str]:
    with as_field_error("language"):
        language = forms.text_field("language")
        return {"language": alphabet_for(language).code} if language else {}


def text_to_change() -> dict[str, str]:
    """What a preview's "Change the text" link puts back in the box."""
    draft_id = request.args.get("draft", "")
    if not is_public_id(draft_id):
        return {}
    draft = drafts.own_draft(current_player(), draft_id)
    return draft.fields | ({"words": draft.content.decode()} if draft.filename is None else {})

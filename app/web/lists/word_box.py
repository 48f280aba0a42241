"""The box that takes pasted words or a file, wherever it appears."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ParamSpec

from flask import current_app, request
from flask.typing import ResponseReturnValue

from app.engine.languages import alphabet_for
from app.sentences import sentence
from app.services.errors import Refused, as_field_error
from app.services.lists import drafts, saving
from app.services.lists.drafts import Source
from app.storage.models import Draft
from app.storage.models.base import is_public_id
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.lists.carry_on import keeps_typing
from app.words.reading import MAX_FILE_BYTES, Reading

# Far past the limit on a list, so that a file which is too big is refused by the form, which
# keeps what was typed, and not by the 413 page.
MAX_UPLOAD_BYTES = 12 * MAX_FILE_BYTES
# Percent-encoding can triple the size of pasted text.
_MAX_TEXT_BYTES = 4 * MAX_FILE_BYTES

_Arguments = ParamSpec("_Arguments")
_views_that_take_words: set[Callable[..., object]] = set()


def takes_words(
    view: Callable[_Arguments, ResponseReturnValue],
) -> Callable[_Arguments, ResponseReturnValue]:
    """Mark a view whose form may be large, and too much typing to lose."""
    guarded = keeps_typing(view)
    _views_that_take_words.add(guarded)
    return guarded


def raise_size_limit() -> None:
    if current_app.view_functions.get(request.endpoint or "") in _views_that_take_words:
        is_multipart = request.mimetype == "multipart/form-data"
        request.max_content_length = MAX_UPLOAD_BYTES if is_multipart else _MAX_TEXT_BYTES
        request.max_form_memory_size = _MAX_TEXT_BYTES


def has_words() -> bool:
    return bool(request.form.get("words", "").strip() or request.files.get("file"))


def require_empty() -> None:
    """For a form on which a list has been picked."""
    if has_words():
        reason = sentence("There are both your own words and a chosen list. Use just one.")
        raise Refused("list", reason)


def require_a_word(source: Source, reading: Reading) -> None:
    if not reading.entries:
        reason = sentence("No word can be played. %(reason)s", reason=reading.skipped[0].reason)
        raise Refused(source.field, reason)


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


@dataclass(frozen=True)
class SentWords:
    source: Source
    choices: dict[str, str]
    reading: Reading
    # The draft whose text the teacher came back to change.
    earlier: Draft | None

    def keep(self, fields: Mapping[str, str]) -> Draft:
        if self.earlier is None:
            return drafts.keep_draft(
                ensure_player(), self.source, self.choices, fields, self.reading
            )
        drafts.change_source(self.earlier, self.source, self.choices, self.reading)
        drafts.keep_fields(self.earlier, fields)
        return self.earlier


def read_box(choices: dict[str, str]) -> SentWords:
    """The box's words. After "Change the text" they are read as the teacher had chosen."""
    source, draft_id = source_from_form(), forms.text_field("draft")
    earlier = drafts.find_draft(current_player(), draft_id) if is_public_id(draft_id) else None
    if earlier is not None:
        # How one file is laid out says nothing about another.
        is_alike = earlier.filename == source.filename
        hers = {name: it for name, it in earlier.choices.items() if is_alike or name == "language"}
        reading = drafts.read_words(source, hers | choices)
        if not saving.is_another_list(earlier, reading.entries):
            return SentWords(source, hers | choices, reading, earlier)
    return SentWords(source, choices, drafts.read_words(source, choices), None)


def choices_from_form() -> dict[str, str]:
    with as_field_error("language"):
        language = forms.text_field("language")
        return {"language": alphabet_for(language).code} if language else {}


def text_to_change() -> dict[str, str]:
    """What a preview's "Change the text" puts back in the box."""
    draft_id = request.args.get("draft", "")
    if not is_public_id(draft_id):
        return {}
    draft = drafts.own_draft(current_player(), draft_id)
    text = draft.content.decode() if draft.filename is None else ""
    return draft.fields | {"words": text, "draft": draft_id}

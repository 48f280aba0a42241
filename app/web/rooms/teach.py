"""Making a room. Anyone may."""

from dataclasses import replace

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.languages import alphabet_for
from app.engine.text import count_of
from app.services.classes import registers
from app.services.errors import Refused
from app.services.lists import catalogue, drafts, own_lists
from app.services.rooms import creating
from app.storage.models import Draft, Room
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.lists import previews, word_box
from app.web.play.pictures import DEFAULT_PICTURE, pictures
from app.web.rooms.settings_form import settings_from_form
from app.words.builtin import builtin_lists
from app.words.reading import Reading
from app.words.word_list import Entry, WordList

blueprint = Blueprint("teach", __name__)

# With no number given, the form takes this many from a list of thousands.
_LESSON_LENGTH, _LONG_LIST = 10, 200


@blueprint.get("/teach")
def show() -> str:
    return _teach_page()


@blueprint.post("/rooms")
@word_box.takes_words
def create() -> ResponseReturnValue:
    try:
        if forms.text_field("list"):
            return _to_lobby(_room_from_list())
        return _room_from_box()
    except Refused as error:
        return _teach_page(error), forms.UNPROCESSABLE


@blueprint.get("/teach/<id:draft_id>")
def preview(draft_id: str) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id))


@blueprint.post("/teach/<id:draft_id>")
def create_from_draft(draft_id: str) -> ResponseReturnValue:
    draft = drafts.own_draft(current_player(), draft_id)
    try:
        if not previews.take_changes(draft):
            return forms.see_other(".preview", draft_id=draft_id)
        seen = previews.preview_of(draft)
        word_list = _as_list(seen.reading, seen.kept_entries)
        return _to_lobby(creating.create_room(draft.owner_id, settings_from_form(), word_list))
    except Refused as error:
        return _preview_page(draft, error), forms.UNPROCESSABLE


def _room_from_list() -> Room:
    if word_box.has_words():
        raise Refused("list", "There are both your own words and a chosen list. Use just one.")
    settings = settings_from_form()
    word_list = catalogue.readable_list(current_player(), forms.text_field("list"))
    if "check" in request.form and len(word_list.entries) > _LONG_LIST:
        settings = replace(settings, word_count=settings.word_count or _LESSON_LENGTH)
    return creating.create_room(ensure_player(), settings, word_list)


def _room_from_box() -> ResponseReturnValue:
    """The page asks, with `check`, for the preview always or when in doubt. A script does not."""
    settings, choices = settings_from_form(), word_box.choices_from_form()
    source = word_box.source_from_form()
    reading = word_box.first_reading(source, choices)
    check = forms.text_field("check")
    if check == "always" or (check and previews.needs_a_look(reading)):
        draft = drafts.keep_draft(ensure_player(), source, choices, previews.own_fields())
        return forms.see_other(".preview", draft_id=draft.public_id)
    if not reading.entries:
        raise Refused(source.field, f"No word can be played. {reading.skipped[0].reason}")
    room = creating.create_room(ensure_player(), settings, _as_list(reading, [*reading.entries]))
    if reading.skipped:
        # Only the line numbers, because the next page may be on the projector.
        lines = ", ".join(str(it.line) for it in reading.skipped[:20])
        flash(f"{count_of(len(reading.skipped), 'line')} could not be used: {lines}.")
    return _to_lobby(room)


def _as_list(reading: Reading, entries: list[Entry]) -> WordList:
    # Not the file's title: a first line that was taken for one could be a word to guess.
    return WordList(
        id="",
        title="",
        alphabet=alphabet_for(reading.language),
        entries=tuple(entries),
        shows_articles=forms.switch_field("articles"),
    )


def _to_lobby(room: Room) -> ResponseReturnValue:
    return forms.see_other("host.show", code=room.code)


def _teach_page(error: Refused | None = None) -> str:
    player_id = current_player()
    typed = request.form.to_dict() if error else request.args.to_dict() | word_box.text_to_change()
    return _render(
        "rooms/teach.html",
        error,
        typed,
        own_lists=own_lists.own_lists(player_id),
        word_lists=builtin_lists().values(),
        lesson_length=_LESSON_LENGTH,
    )


def _preview_page(draft: Draft, error: Refused | None = None) -> str:
    typed = forms.plain_fields() if error else draft.fields
    return _render("rooms/preview.html", error, typed, preview=previews.preview_of(draft))


def _render(template: str, error: Refused | None, typed: dict[str, str], **context: object) -> str:
    return render_template(
        template,
        error=error,
        typed={"mode": "paced", "picture": DEFAULT_PICTURE} | typed,
        pictures=pictures().values(),
        classes=registers.own_classes(current_player()),
        **context,
    )

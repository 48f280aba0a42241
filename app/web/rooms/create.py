"""Making a room. Anyone may."""

from collections.abc import Sequence
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.languages import alphabet_for
from app.sentences import plural, sentence
from app.services.classes.own_classes import own_classes
from app.services.errors import Refused
from app.services.lists import catalogue, drafts, own_lists, saving
from app.services.lists.own_lists import ListSettings
from app.services.rooms.create import create_rooms
from app.services.rooms.settings import LESSON_LENGTH, of_lesson_length
from app.storage.models import Draft, Room
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.classes.class_ticks import ticked_classes
from app.web.lists import by_language, groups, previews, word_box
from app.web.lists.carry_on import keeps_typing
from app.web.play.pictures import DEFAULT_PICTURE, pictures
from app.web.rooms.settings_form import RoomForm
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash
from app.words.builtin import builtin_lists
from app.words.phonics import is_phonics
from app.words.word_list import ClueMode, Entry, WordList, group_sizes, patterns_of

blueprint = Blueprint("teach", __name__)


@blueprint.get("/teach")
@open_to(Who.TEACHER)
def show() -> str:
    return _teach_page()


@blueprint.get("/teach/lists")
@open_to(Who.TEACHER)
def pick_list() -> str:
    return render_template("rooms/pick_list.html", menu=by_language.menu())


@blueprint.post("/rooms")
@open_to(Who.TEACHER)
@word_box.takes_words
@makes_one
def create() -> ResponseReturnValue:
    try:
        form = RoomForm.read()
        return _rooms_from_list(form) if form.list_id.data else _rooms_from_box(form)
    except Refused as error:
        return _teach_page(error), forms.UNPROCESSABLE


@blueprint.get("/teach/<id:draft_id>")
@open_to(Who.OWNER)
@keeps_typing
def preview(draft_id: str) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id))


@blueprint.post("/teach/<id:draft_id>")
@open_to(Who.OWNER)
@word_box.takes_words
@makes_one
def create_from_draft(draft_id: str) -> ResponseReturnValue:
    draft = drafts.own_draft(current_player(), draft_id)
    try:
        if not previews.take_form(draft):
            return previews.see_next(url_for(".show", draft=draft_id))
        language, entries = drafts.words_to_save(draft)
        return _see_rooms(_rooms_from_words(RoomForm.read(), language, entries, draft))
    except Refused as error:
        return _preview_page(draft, error), forms.UNPROCESSABLE


def _rooms_from_list(form: RoomForm) -> ResponseReturnValue:
    word_box.require_empty()
    settings = form.settings()
    word_list = catalogue.readable_list(current_player(), form.list_id.data)
    if "check" in request.form and not settings.groups:
        if word_list.groups and not groups.were_groups_offered():
            return _offer_groups()
        settings = of_lesson_length(settings, word_list)
    return _see_rooms(create_rooms(ensure_player(), settings, word_list, ticked_classes()))


def _offer_groups() -> ResponseReturnValue:
    """The same page again: with no script, it learns which list was picked only when it is sent."""
    flash(sentence("This list has groups. Tick those that you want, and open the room."))
    return redirect(f"{url_for('.show')}?{urlencode(forms.plain_fields() | {'group': ''})}", 303)


def _rooms_from_box(form: RoomForm) -> ResponseReturnValue:
    """The page asks, with `check`, for the preview always or when in doubt. A script does not."""
    form.settings()  # so that a fault in them is shown before the preview
    sent = word_box.read_box(word_box.choices_from_form())
    reading, check = sent.reading, forms.text_field("check")
    has_corrections = sent.earlier and sent.earlier.corrections
    # A lobby hides its words, so a misreading would go unnoticed there.
    if check == "always" or (check and (has_corrections or not reading.is_plain_column)):
        return forms.see_other(".preview", draft_id=sent.keep(previews.own_fields()).public_id)
    word_box.require_a_word(sent.source, reading)
    rooms = _rooms_from_words(form, reading.language, reading.entries, sent.earlier)
    if reading.skipped:
        # Only the line numbers, because the next page may be on the projector.
        flash(
            plural(
                "%(num)s line could not be used: %(lines)s.",
                "%(num)s lines could not be used: %(lines)s.",
                len(reading.skipped),
                lines=[it.line for it in reading.skipped[:20]],
            )
        )
    return _see_rooms(rooms)


def _rooms_from_words(
    form: RoomForm, language: str, entries: Sequence[Entry], draft: Draft | None
) -> list[Room]:
    word_list = _as_list(form, language, entries)
    rooms = create_rooms(ensure_player(), form.settings(), word_list, ticked_classes())
    clue_mode = form.clues.data or ClueMode.AT_ONCE
    settings = ListSettings(form.title.data, language, clue_mode, form.articles.data)
    try:
        saving.keep_rooms_words(ensure_player(), rooms[0], settings, entries, draft)
    except Refused:
        flash(sentence("The room is open, but My lists has no space to keep its words."))
    return rooms


def _as_list(form: RoomForm, language: str, entries: Sequence[Entry]) -> WordList:
    # Not the file's title: a first line that was taken for one could be a word to guess.
    return WordList(
        id="",
        title="",
        alphabet=alphabet_for(language),
        entries=tuple(entries),
        shows_articles=form.articles.data,
    )


def _see_rooms(rooms: Sequence[Room]) -> ResponseReturnValue:
    if len(rooms) == 1:
        return see_made("host.show", code=rooms[0].code)
    flash(
        plural(
            "It is set for %(num)s class.",
            "It is set for %(num)s classes, in a room each.",
            len(rooms),
        )
    )
    return see_made("my_rooms.index")


def _teach_page(error: Refused | None = None) -> str:
    player_id = current_player()
    typed = request.form.to_dict() if error else request.args.to_dict() | word_box.text_to_change()
    if error:
        typed["class"] = forms.plain_fields().get("class", "")
    lists = own_lists.own_lists(player_id)
    list_id = typed.get("list", "")
    own = next((row for row in lists if row.public_id == list_id), None)
    chosen = own_lists.contents_of(own) if own else builtin_lists().get(list_id)
    if is_phonics(list_id) and not groups.were_groups_offered():
        typed["patterns"] = "on"  # She has yet to see the switch, which comes with the groups.
    return _render(
        "rooms/create.html",
        error,
        typed,
        own_lists=lists,
        groups=chosen.groups if chosen else {},
        ticked=groups.ticked_groups(),
        patterns=chosen.patterns if chosen else [],
        word_lists=by_language.lists_to_select(list_id),
        lesson_length=LESSON_LENGTH,
    )


def _preview_page(draft: Draft, error: Refused | None = None) -> str:
    typed = forms.plain_fields() if error else draft.fields
    preview = previews.preview_of(draft, error)
    return _render(
        "rooms/preview.html",
        error,
        typed,
        preview=preview,
        groups=group_sizes(preview.table.entries),
        ticked=draft.fields.get("group", "").splitlines(),
        patterns=patterns_of(preview.table.entries, alphabet_for(preview.reading.language)),
    )


def _render(template: str, error: Refused | None, typed: dict[str, str], **context: object) -> str:
    return render_template(
        template,
        error=error,
        typed={"mode": "paced", "task": "guess", "picture": DEFAULT_PICTURE} | typed,
        pictures=pictures().values(),
        classes=own_classes(current_player()),
        **context,
    )

"""A saved list's page, which is its editor. Anyone but its owner gets a 404."""

from dataclasses import replace

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import Refused
from app.services.lists import editing, own_lists, titles
from app.services.lists.editing import Edit
from app.services.media.list_words import address_key
from app.services.voice.voices import voice_for
from app.storage.models import OwnList
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.downloads import download
from app.web.lists import word_box, word_rows
from app.web.lists.carry_on import keeps_typing
from app.web.lists.settings_form import ListForm
from app.web.translation import flash
from app.words.spreadsheet import export_table

blueprint = Blueprint("lists", __name__, url_prefix="/lists")

_BUTTONS_THAT_LEAVE = {"teach", "suggest_pictures", "open"}


@blueprint.get("/<id:list_id>")
@open_to(Who.OWNER)
@keeps_typing
def show(list_id: str) -> str:
    return _page(editing.with_unsaved_changes(own_lists.own_list(current_player(), list_id)))


@blueprint.post("/<id:list_id>")
@open_to(Who.OWNER)
@word_box.takes_words
def edit(list_id: str) -> ResponseReturnValue:
    row = own_lists.own_list(current_player(), list_id)
    if "discard" in request.form:
        editing.discard_unsaved(row)
        return forms.see_other(".show", list_id=list_id)
    changed = _with_typed_rows(row)
    try:
        _take_settings_and_keep(changed)
        if (kind := request.form.get("export")) in ("csv", "xlsx"):
            return forms.see_other(".export", list_id=list_id, kind=kind, unsaved="on")
        if not word_rows.only_moves_about():
            _save(changed)
    except Refused as error:
        return _page(changed, error), forms.UNPROCESSABLE
    return _next_page(changed)


@blueprint.get("/<id:list_id>.csv", defaults={"kind": "csv"})
@blueprint.get("/<id:list_id>.xlsx", defaults={"kind": "xlsx"})
@open_to(Who.OWNER)
def export(list_id: str, kind: str) -> Response:
    row = own_lists.own_list(current_player(), list_id)
    contents = own_lists.contents_of(row)
    if "unsaved" in request.args:
        on_screen = editing.with_unsaved_changes(row).checked().entries
        contents = replace(contents, entries=tuple(on_screen.values()))
    return download(
        titles.shown_title(row), kind, export_table(contents.entries, contents.alphabet.code)
    )


def _next_page(changed: Edit) -> ResponseReturnValue:
    list_id = changed.row.public_id
    if "teach" in request.form:
        return forms.see_other("teach.show", list=list_id)
    if "suggest_pictures" in request.form:
        return forms.see_other("list_words.suggestions", list_id=list_id)
    for row in changed.table.kept:
        if row.key == request.form.get("open"):
            return forms.see_other("list_words.show", list_id=list_id, key=address_key(row.entry))
    return forms.see_other(".show", list_id=list_id, **word_rows.page_wanted())


def _with_typed_rows(row: OwnList) -> Edit:
    if "word" in request.form and "row" not in request.form:
        changed, is_current = editing.as_saved(row), _was_drawn_from(row)
        changed.table.correct(word_rows.rows_typed_by_position(changed.table, is_current))
    else:
        changed = editing.with_unsaved_changes(row)
        changed.table.correct([changed.table.with_media(it) for it in word_rows.typed_rows()])
    return changed


def _take_settings_and_keep(changed: Edit) -> None:
    try:
        changed.settings = ListForm.read().settings()
    finally:  # A fault in the settings must not cost the rows.
        editing.keep_unsaved(changed)


def _save(changed: Edit) -> None:
    turns_page = request.form.get("go_to") not in (None, request.form.get("page"))
    if editing.save(changed, was_current=_was_drawn_from(changed.row)):
        flash(sentence("Your changes are saved."))
    elif not turns_page and _BUTTONS_THAT_LEAVE.isdisjoint(request.form):
        flash(sentence("There is nothing new to save."))


def _was_drawn_from(row: OwnList) -> bool:
    """Whether the form showed the list as it now is."""
    return request.form.get("version") == str(row.version)


def _page(changed: Edit, error: Refused | None = None) -> str:
    settings = changed.settings
    kept = {
        "title": settings.title,
        "language": settings.language,
        "clues": settings.clue_mode,
        "articles": settings.shows_articles,
    }
    return render_template(
        "lists/show.html",
        error=error,
        typed=kept | forms.plain_fields() if error else kept,
        row=changed.row,
        groups=own_lists.contents_of(changed.row).groups,
        is_saved_list=True,
        has_voice=bool(voice_for(changed.row.language)),
        has_changes=changed.has_changes,
        table=word_rows.page_of(changed.table, changed.checked(), settings.language, error),
    )

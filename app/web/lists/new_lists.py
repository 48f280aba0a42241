"""Getting words into a list, through the preview. A draft opens only for whoever sent it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import plural
from app.services.errors import Refused
from app.services.lists import drafts, own_lists
from app.storage.models import Draft, OwnList
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.lists import previews, word_box
from app.web.lists.settings_form import ListForm
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash

blueprint = Blueprint("new_lists", __name__, url_prefix="/lists")


@blueprint.get("/new")
@blueprint.get("/<id:list_id>/add")
def box(list_id: str | None = None) -> str:
    return _box_page(_target(list_id))


@blueprint.post("/new")
@blueprint.post("/<id:list_id>/add")
@word_box.takes_words
def send(list_id: str | None = None) -> ResponseReturnValue:
    target = _target(list_id)
    try:
        choices = {"language": target.language} if target else word_box.choices_from_form()
        source = word_box.source_from_form()
        reading = word_box.first_reading(source, choices)
        fields = {"title": reading.title or source.stem}
        draft = drafts.keep_draft(ensure_player(), source, choices, fields, reading)
    except Refused as error:
        return _box_page(target, error), forms.UNPROCESSABLE
    return forms.see_other(".preview", draft_id=draft.public_id, list_id=list_id)


@blueprint.get("/new/<id:draft_id>")
@blueprint.get("/<id:list_id>/add/<id:draft_id>")
def preview(draft_id: str, list_id: str | None = None) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id), _target(list_id))


@blueprint.post("/new/<id:draft_id>")
@blueprint.post("/<id:list_id>/add/<id:draft_id>")
@makes_one
def save(draft_id: str, list_id: str | None = None) -> ResponseReturnValue:
    draft, target = drafts.own_draft(current_player(), draft_id), _target(list_id)
    try:
        if not previews.take_changes(draft):
            return forms.see_other(".preview", draft_id=draft_id, list_id=list_id)
        saved = _add_to(target, draft) if target else _create_from(draft)
    except Refused as error:
        return _preview_page(draft, target, error), forms.UNPROCESSABLE
    return see_made("lists.show", list_id=saved.public_id)


def _create_from(draft: Draft) -> OwnList:
    language, entries = previews.kept_words(draft)
    settings = ListForm.read().settings(language)
    created = own_lists.create_list(draft.owner_id, settings, entries)
    flash(plural("Saved, with %(num)s word.", "Saved, with %(num)s words.", created.size))
    return created


def _add_to(target: OwnList, draft: Draft) -> OwnList:
    _, entries = previews.kept_words(draft)
    added = own_lists.add_words(target, entries)
    if repeats := len(entries) - added:
        flash(
            plural(
                "Added %(num)s word. The list already had %(repeats)s.",
                "Added %(num)s words. The list already had %(repeats)s.",
                added,
                repeats=repeats,
            )
        )
    else:
        flash(plural("Added %(num)s word.", "Added %(num)s words.", added))
    return target


def _target(list_id: str | None) -> OwnList | None:
    """The list that words are being added to, if they are not for a new one."""
    return own_lists.own_list(current_player(), list_id) if list_id else None


def _box_page(target: OwnList | None, error: Refused | None = None) -> str:
    typed = request.form if error else word_box.text_to_change()
    return render_template("lists/box.html", error=error, typed=typed, target=target)


def _preview_page(draft: Draft, target: OwnList | None, error: Refused | None = None) -> str:
    return render_template(
        "lists/preview.html",
        error=error,
        typed=forms.plain_fields() if error else draft.fields,
        preview=previews.preview_of(draft),
        target=target,
    )

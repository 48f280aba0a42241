"""Getting words into a list, through the preview. A draft opens only for whoever sent it."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.sentences import plural
from app.services.errors import Refused
from app.services.lists import adding, drafts, own_lists, saving
from app.storage.models import Draft, OwnList
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.lists import previews, word_box
from app.web.lists.carry_on import keeps_typing
from app.web.lists.settings_form import ListForm
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash

blueprint = Blueprint("new_lists", __name__, url_prefix="/lists")


@blueprint.get("/new")
@blueprint.get("/<id:list_id>/add")
@open_to(Who.TEACHER, Who.OWNER)
def box(list_id: str | None = None) -> str:
    return _box_page(_target(list_id))


@blueprint.post("/new")
@blueprint.post("/<id:list_id>/add")
@open_to(Who.TEACHER, Who.OWNER)
@word_box.takes_words
def send(list_id: str | None = None) -> ResponseReturnValue:
    target = _target(list_id)
    try:
        choices = {"language": target.language} if target else word_box.choices_from_form()
        sent = word_box.read_box(choices)
        fields = {"title": sent.reading.title or sent.source.stem}
        draft = sent.keep(sent.earlier.fields if sent.earlier else fields)
    except Refused as error:
        return _box_page(target, error), forms.UNPROCESSABLE
    return forms.see_other(".preview", draft_id=draft.public_id, list_id=list_id)


@blueprint.get("/new/<id:draft_id>")
@blueprint.get("/<id:list_id>/add/<id:draft_id>")
@open_to(Who.OWNER)
@keeps_typing
def preview(draft_id: str, list_id: str | None = None) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id), _target(list_id))


@blueprint.post("/new/<id:draft_id>")
@blueprint.post("/<id:list_id>/add/<id:draft_id>")
@open_to(Who.OWNER)
@word_box.takes_words
@makes_one
def save(draft_id: str, list_id: str | None = None) -> ResponseReturnValue:
    draft, target = drafts.own_draft(current_player(), draft_id), _target(list_id)
    try:
        if not previews.take_form(draft):
            return previews.see_next(url_for(".box", list_id=list_id, draft=draft_id))
        saved = _add_to(target, draft) if target else _create_from(draft)
    except Refused as error:
        return _preview_page(draft, target, error), forms.UNPROCESSABLE
    return see_made("lists.show", list_id=saved.public_id)


def _create_from(draft: Draft) -> OwnList:
    language, entries = drafts.words_to_save(draft)
    saved = saving.save_draft(draft, ListForm.read().settings(language), entries)
    flash(plural("Saved, with %(num)s word.", "Saved, with %(num)s words.", saved.size))
    return saved


def _add_to(target: OwnList, draft: Draft) -> OwnList:
    _, entries = drafts.words_to_save(draft)
    new, updated, repeats = adding.add_words(target, entries)
    if repeats:
        flash(
            plural(
                "Added %(num)s word. The list already had %(repeats)s.",
                "Added %(num)s words. The list already had %(repeats)s.",
                new,
                repeats=repeats,
            )
        )
    elif new or not updated:
        flash(plural("Added %(num)s word.", "Added %(num)s words.", new))
    if updated:
        flash(
            plural(
                "%(num)s word that the list had has a new clue, note or group.",
                "%(num)s words that the list had have a new clue, note or group.",
                updated,
            )
        )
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
        preview=previews.preview_of(draft, error, adding_to=target),
        target=target,
        saved_as=None if target else saving.list_saved_from(draft),
    )

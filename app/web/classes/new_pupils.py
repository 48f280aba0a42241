"""Getting names into a register, through a preview. A draft opens only for whoever sent it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import own_classes, registers
from app.services.errors import Refused
from app.services.lists import drafts
from app.storage.models import Draft, SchoolClass
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Switch, Text
from app.web.lists import previews, word_box
from app.web.sent_forms import makes_one, see_made

blueprint = Blueprint("new_pupils", __name__, url_prefix="/classes")


class RegisterForm(forms.Form):
    title = Text()
    add_namesakes = Switch()


@blueprint.get("/new")
@blueprint.get("/<id:class_id>/add")
def box(class_id: str | None = None) -> str:
    return _box_page(_target(class_id))


@blueprint.post("/new")
@blueprint.post("/<id:class_id>/add")
@word_box.takes_words
def send(class_id: str | None = None) -> ResponseReturnValue:
    target = _target(class_id)
    try:
        source = word_box.source_from_form()
        register = drafts.read_names(source, {})
        fields = {"title": register.title or source.stem}
        draft = drafts.keep_draft(ensure_player(), source, {}, fields)
    except Refused as error:
        return _box_page(target, error), forms.UNPROCESSABLE
    return forms.see_other(".preview", draft_id=draft.public_id, class_id=class_id)


@blueprint.get("/new/<id:draft_id>")
@blueprint.get("/<id:class_id>/add/<id:draft_id>")
def preview(draft_id: str, class_id: str | None = None) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id), _target(class_id))


@blueprint.post("/new/<id:draft_id>")
@blueprint.post("/<id:class_id>/add/<id:draft_id>")
@makes_one
def save(draft_id: str, class_id: str | None = None) -> ResponseReturnValue:
    draft, target = drafts.own_draft(current_player(), draft_id), _target(class_id)
    try:
        if not previews.take_changes(draft, drafts.reread_names):
            return forms.see_other(".preview", draft_id=draft_id, class_id=class_id)
        form, names = RegisterForm.read(), drafts.names_in(draft).names
        if target:
            registers.add_pupils(target, names, all_new=form.add_namesakes.data)
        else:
            target = own_classes.create_class(draft.owner_id, form.title.data, names)
    except Refused as error:
        return _preview_page(draft, target, error), forms.UNPROCESSABLE
    # A school's export may hold far more about its children than their names.
    drafts.discard_draft(draft)
    return see_made("classes.show", class_id=target.public_id)


def _target(class_id: str | None) -> SchoolClass | None:
    """The class that names are being added to, if they are not for a new one."""
    return own_classes.own_class(current_player(), class_id) if class_id else None


def _box_page(target: SchoolClass | None, error: Refused | None = None) -> str:
    typed = request.form if error else word_box.text_to_change()
    return render_template("classes/box.html", error=error, typed=typed, target=target)


def _preview_page(draft: Draft, target: SchoolClass | None, error: Refused | None = None) -> str:
    register = drafts.names_in(draft)
    return render_template(
        "classes/preview.html",
        change=registers.update_for(target, register.names) if target else None,
        error=error,
        typed=forms.plain_fields() if error else draft.fields,
        draft=draft,
        register=register,
        target=target,
        most_shown=registers.MAX_CLASS_SIZE,
    )

"""Getting names into a register, through a preview. A draft opens only for whoever sent it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import matching, own_classes, register_drafts, registers
from app.services.errors import Refused
from app.services.lists import drafts
from app.storage.models import Draft, SchoolClass
from app.storage.models.base import is_public_id
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Switch, Text
from app.web.lists import word_box
from app.web.sent_forms import makes_one, see_made
from app.words.reading.controls import NO, YES

blueprint = Blueprint("new_pupils", __name__, url_prefix="/classes")


class RegisterForm(forms.Form):
    title = Text()
    add_namesakes = Switch()
    keep_names = Switch()


@blueprint.get("/new")
@blueprint.get("/<id:class_id>/add")
@open_to(Who.TEACHER, Who.OWNER, Who.CO_TEACHER)
def box(class_id: str | None = None) -> str:
    return _box_page(_target(class_id))


@blueprint.post("/new")
@blueprint.post("/<id:class_id>/add")
@open_to(Who.TEACHER, Who.OWNER, Who.CO_TEACHER)
@word_box.takes_words
def send(class_id: str | None = None) -> ResponseReturnValue:
    target = _target(class_id)
    try:
        source = word_box.source_from_form()
        draft = register_drafts.start_draft(ensure_player(), source, _draft_being_changed())
    except Refused as error:
        return _box_page(target, error), forms.UNPROCESSABLE
    return forms.see_other(".preview", draft_id=draft.public_id, class_id=class_id)


@blueprint.get("/new/<id:draft_id>")
@blueprint.get("/<id:class_id>/add/<id:draft_id>")
@open_to(Who.OWNER)
def preview(draft_id: str, class_id: str | None = None) -> str:
    return _preview_page(drafts.own_draft(current_player(), draft_id), _target(class_id))


@blueprint.post("/new/<id:draft_id>")
@blueprint.post("/<id:class_id>/add/<id:draft_id>")
@open_to(Who.OWNER)
@word_box.takes_words
@makes_one
def save(draft_id: str, class_id: str | None = None) -> ResponseReturnValue:
    draft, target = drafts.own_draft(current_player(), draft_id), _target(class_id)
    try:
        form, choices = RegisterForm.read(), _changed_choices()
        register_drafts.correct(draft, choices, _corrections(draft, target))
        # After a change to how the file is read, the teacher has yet to see the result.
        if choices or "update" in request.form:
            return forms.see_other(".preview", draft_id=draft_id, class_id=class_id)
        if target:
            match_names, keep_names = not form.add_namesakes.data, form.keep_names.data
            register_drafts.add_to_class(
                draft, target, match_names=match_names, keep_names=keep_names
            )
        classes = [target] if target else register_drafts.make_classes(draft, form.title.data)
    except Refused as error:
        return _preview_page(draft, target, error), forms.UNPROCESSABLE
    if len(classes) > 1:
        return see_made("classes.index")
    return see_made("classes.show", class_id=classes[0].public_id)


def _target(class_id: str | None) -> SchoolClass | None:
    """The class that names are being added to, if they are not for a new one."""
    return own_classes.own_class(current_player(), class_id) if class_id else None


def _draft_being_changed() -> Draft | None:
    """The one whose "Change the text" link led to the box, unless it has been saved since."""
    draft_id = forms.text_field("draft")
    return drafts.find_draft(current_player(), draft_id) if is_public_id(draft_id) else None


def _changed_choices() -> dict[str, str]:
    """The drop-downs that differ from how they were drawn. The rest stay guesses."""
    sent = request.form
    names = (name.removeprefix("read-") for name in sent if name.startswith("read-"))
    return {it: sent[f"read-{it}"] for it in names if sent[f"read-{it}"] != sent.get(f"shown-{it}")}


def _corrections(draft: Draft, target: SchoolClass | None) -> dict[str, str]:
    """The fields that differ from what the preview showed."""
    preview, sent = register_drafts.preview_of(draft, target), request.form
    left_out, restored, classes = (
        set(sent.getlist(it)) for it in ("leave_out", "restore", "class")
    )
    changes = {f"keep-{it.key}": YES for it in preview.set_aside if it.key in restored}
    changes |= {it: sent.get(it, "") for it in ("add_namesakes", "keep_names")}
    shown = {"title": _title(draft, preview)}
    for group in preview.groups:
        if "offers_classes" in sent:
            changes[f"class-{group.class_name}"] = YES if group.class_name in classes else NO
        for it in group.lines:
            shown |= {f"name-{it.key}": it.name, f"id-{it.key}": it.school_id}
            if f"name-{it.key}" in sent and (it.key in left_out) != (it.key in group.left_out):
                changes[f"keep-{it.key}"] = NO if it.key in left_out else YES
    return changes | {name: sent[name] for name, it in shown.items() if sent.get(name, it) != it}


def _title(draft: Draft, preview: register_drafts.Preview) -> str:
    in_the_file = preview.groups[0].class_name if preview.groups else ""
    return draft.fields.get("title", in_the_file or drafts.Source.of(draft).stem)


def _box_page(target: SchoolClass | None, error: Refused | None = None) -> str:
    typed = request.form if error else word_box.text_to_change()
    return render_template("classes/box.html", error=error, typed=typed, target=target)


def _preview_page(draft: Draft, target: SchoolClass | None, error: Refused | None = None) -> str:
    preview = register_drafts.preview_of(draft, target)
    pupils = registers.everyone_ever_in(target.id) if target else []
    matches = matching.match(pupils, preview.pupils)
    return render_template(
        "classes/preview.html",
        error=error,
        typed=draft.fields | {"title": _title(draft, preview)},
        draft=draft,
        preview=preview,
        target=target,
        matches=matches,
        passed_over=matching.namesakes_passed_over(pupils, matches),
        own_classes={it.name: it for it, _ in own_classes.own_classes(draft.owner_id)},
    )

"""One pupil of a class, as their teacher sees them. Anyone else gets a 404."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.classes import cards, registers, revision
from app.services.classes.practice import progress
from app.services.errors import Refused
from app.services.results import gradebook
from app.storage.models import Pupil, SchoolClass
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import ensure_player
from app.web.classes.own_classes import own_class
from app.web.classes.revision import open_revision
from app.web.rooms.settings_form import ExtrasForm
from app.web.sent_forms import makes_one
from app.web.translation import flash

blueprint = Blueprint(
    "registers", __name__, url_prefix="/classes/<id:class_id>/pupils/<id:pupil_id>"
)


@blueprint.get("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str, pupil_id: str) -> str:
    return _pupil_page(*own_pupil(class_id, pupil_id))


@blueprint.post("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def change(class_id: str, pupil_id: str) -> ResponseReturnValue:
    school_class, pupil = own_pupil(class_id, pupil_id)
    try:
        extras = ExtrasForm.read().extras()
        # A script that sends no id leaves the pupil's as it is.
        school_id = request.form.get("school_id", pupil.school_id)
        registers.change_pupil(pupil, forms.text_field("name"), school_id, extras)
    except Refused as error:
        return _pupil_page(school_class, pupil, error), forms.UNPROCESSABLE
    flash(sentence("Saved. The extras are for the rooms that you make from now on."))
    return forms.see_other(".show", class_id=class_id, pupil_id=pupil_id)


@blueprint.post("/revision")
@open_to(Who.OWNER, Who.CO_TEACHER)
@makes_one
def revise(class_id: str, pupil_id: str) -> ResponseReturnValue:
    school_class, pupil = own_pupil(class_id, pupil_id)
    try:
        return open_revision(revision.revise(ensure_player(), school_class, pupil))
    except Refused as error:
        return _pupil_page(school_class, pupil, error), forms.UNPROCESSABLE


@blueprint.post("/code")
@open_to(Who.OWNER, Who.CO_TEACHER)
def reissue_card(class_id: str, pupil_id: str) -> ResponseReturnValue:
    cards.reissue(own_pupil(class_id, pupil_id)[1])
    flash(sentence("This is the new card. The old one no longer works."))
    return forms.see_other("cards.to_print", class_id=class_id, only=pupil_id)


@blueprint.post("/delete")
@open_to(Who.OWNER, Who.CO_TEACHER)
def take_off(class_id: str, pupil_id: str) -> ResponseReturnValue:
    registers.take_off(own_pupil(class_id, pupil_id)[1])
    return forms.see_other("classes.show", class_id=class_id)


@blueprint.post("/put-back")
@open_to(Who.OWNER, Who.CO_TEACHER)
def put_back(class_id: str, pupil_id: str) -> ResponseReturnValue:
    registers.put_back(own_pupil(class_id, pupil_id)[1])
    return forms.see_other("classes.show", class_id=class_id)


def own_pupil(class_id: str, pupil_id: str) -> tuple[SchoolClass, Pupil]:
    school_class = own_class(class_id)
    return school_class, registers.pupil_of(school_class, pupil_id)


def _pupil_page(school_class: SchoolClass, pupil: Pupil, error: Refused | None = None) -> str:
    return render_template(
        "classes/pupil.html",
        error=error,
        typed={it: request.form.get(it, getattr(pupil, it)) for it in ("name", "school_id")},
        school_class=school_class,
        pupil=pupil,
        flags=gradebook.flags_by_room(pupil),
        gradebook=gradebook.gradebook_of(school_class, pupil),
        practice=progress.report_on(school_class, pupil),
    )

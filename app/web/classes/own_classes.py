"""A class's page. Anyone but its teachers gets a 404."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services import sent_forms
from app.services.classes import own_classes, registers, revision
from app.services.classes.practice import progress
from app.services.errors import Refused
from app.services.results import gradebook
from app.storage.models import SchoolClass
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player, ensure_player
from app.web.classes.revision import open_revision
from app.web.sent_forms import makes_one
from app.web.translation import flash

blueprint = Blueprint("classes", __name__, url_prefix="/classes")


def own_class(class_id: str) -> SchoolClass:
    return own_classes.own_class(current_player(), class_id)


@blueprint.get("")
@open_to(Who.ANYONE)
def index() -> str:
    return render_template("classes/index.html", classes=own_classes.own_classes(current_player()))


@blueprint.get("/<id:class_id>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str) -> str:
    return _class_page(own_class(class_id))


@blueprint.post("/<id:class_id>")
@open_to(Who.OWNER, Who.CO_TEACHER)
def rename(class_id: str) -> ResponseReturnValue:
    school_class = own_class(class_id)
    try:
        own_classes.rename_class(school_class, forms.text_field("title"))
    except Refused as error:
        return _class_page(school_class, error), forms.UNPROCESSABLE
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/<id:class_id>/delete")
@open_to(Who.OWNER)
def delete(class_id: str) -> ResponseReturnValue:
    own_classes.delete_class(own_classes.class_owned_by(current_player(), class_id))
    sent_forms.forget_all_of(current_player())
    flash(sentence("The class is deleted. Its rooms and their reports are still in My rooms."))
    return forms.see_other(".index")


@blueprint.post("/<id:class_id>/revision")
@open_to(Who.OWNER, Who.CO_TEACHER)
@makes_one
def revise(class_id: str) -> ResponseReturnValue:
    school_class = own_class(class_id)
    try:
        return open_revision(revision.revise(ensure_player(), school_class, None))
    except Refused as error:
        return _class_page(school_class, error), forms.UNPROCESSABLE


def _class_page(school_class: SchoolClass, error: Refused | None = None) -> str:
    return render_template(
        "classes/show.html",
        error=error,
        typed={"title": request.form.get("title", school_class.name)},
        school_class=school_class,
        is_owner=school_class.owner_id == current_player(),
        gradebook=gradebook.gradebook_of(school_class),
        practice=progress.report_on(school_class),
        everyone=registers.everyone_ever_in(school_class.id),
    )

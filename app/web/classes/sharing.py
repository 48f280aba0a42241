"""Sharing a class with a colleague."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.classes import own_classes, sharing
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_account, current_player
from app.web.classes.own_classes import own_class
from app.web.fields import Switch
from app.web.translation import flash

blueprint = Blueprint("class_sharing", __name__, url_prefix="/classes")


class LinkForm(forms.Form):
    shared = Switch()


@blueprint.get("/<id:class_id>/teachers")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str) -> str:
    school_class = own_class(class_id)
    return render_template(
        "classes/teachers.html",
        school_class=school_class,
        owners_name=sharing.owners_name(school_class),
        co_teachers=sharing.co_teachers_of(school_class),
        player_id=current_player(),
    )


@blueprint.post("/<id:class_id>/teachers")
@open_to(Who.OWNER)
def set_link(class_id: str) -> ResponseReturnValue:
    school_class = own_classes.class_owned_by(current_player(), class_id)
    sharing.set_link(school_class, LinkForm.read().shared.data)
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/<id:class_id>/teachers/<id:teacher_id>/remove")
@open_to(Who.OWNER, Who.CO_TEACHER)
def remove(class_id: str, teacher_id: str) -> ResponseReturnValue:
    school_class = own_class(class_id)
    sharing.remove_co_teacher(current_player(), school_class, teacher_id)
    if current_player() != school_class.owner_id:
        flash(sentence("You no longer teach that class."))
        return forms.see_other("classes.index")
    flash(sentence("They can no longer open this class or its rooms."))
    return forms.see_other(".show", class_id=class_id)


@blueprint.get("/shared/<id:share_key>")
@open_to(Who.LINK_HOLDER)
def offer(share_key: str) -> str:
    """Only an offer, so that a mail scanner which opens the link does not use it up."""
    school_class = sharing.class_with_link(share_key)
    return render_template(
        "classes/offer.html",
        school_class=school_class,
        owners_name=sharing.owners_name(school_class),
    )


@blueprint.post("/shared/<id:share_key>")
@open_to(Who.LINK_HOLDER)
def accept(share_key: str) -> ResponseReturnValue:
    school_class = sharing.accept_link(current_account(), share_key)
    return forms.see_other("classes.show", class_id=school_class.public_id)

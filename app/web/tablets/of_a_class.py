"""The teacher's page of a class's tablets. Anyone but its teachers gets a 404."""

import math
from datetime import timedelta

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.clock import utc_now
from app.sentences import sentence
from app.services.tablets import codes, pinning
from app.web import forms
from app.web.access import Who, open_to
from app.web.classes.own_classes import own_class
from app.web.translation import flash

blueprint = Blueprint("class_tablets", __name__, url_prefix="/classes/<id:class_id>/tablets")


@blueprint.get("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str) -> str:
    school_class = own_class(class_id)
    code = codes.code_of(school_class)
    return render_template(
        "tablets/of_a_class.html",
        school_class=school_class,
        tablets=pinning.tablets_of(school_class),
        code=code.code if code else None,
        minutes_left=math.ceil((code.ends_at - utc_now()) / timedelta(minutes=1)) if code else 0,
        now=utc_now(),
    )


@blueprint.post("")
@open_to(Who.OWNER, Who.CO_TEACHER)
def get_code(class_id: str) -> ResponseReturnValue:
    codes.renew(own_class(class_id))
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/stop")
@open_to(Who.OWNER, Who.CO_TEACHER)
def cancel_code(class_id: str) -> ResponseReturnValue:
    codes.cancel(own_class(class_id).id)
    return forms.see_other(".show", class_id=class_id)


@blueprint.post("/<id:tablet_id>/unpin")
@open_to(Who.OWNER, Who.CO_TEACHER)
def revoke(class_id: str, tablet_id: str) -> ResponseReturnValue:
    pinning.revoke(own_class(class_id), tablet_id)
    flash(sentence("The tablet is unpinned, and whoever was using it is signed out."))
    return forms.see_other(".show", class_id=class_id)

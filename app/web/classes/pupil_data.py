"""Copying or erasing one pupil's data. Anyone but their teachers gets a 404."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services import sent_forms
from app.services.classes.pupil_data import erase, export, finding
from app.services.errors import Refused
from app.storage.models import Pupil, SchoolClass
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.classes.registers import own_pupil
from app.web.downloads import download_json
from app.web.fields import Switch
from app.web.translation import flash

blueprint = Blueprint(
    "pupil_data", __name__, url_prefix="/classes/<id:class_id>/pupils/<id:pupil_id>"
)


class EraseForm(forms.Form):
    sure = Switch()


@blueprint.get("/data")
@open_to(Who.OWNER, Who.CO_TEACHER)
def show(class_id: str, pupil_id: str) -> str:
    return _page(*own_pupil(class_id, pupil_id))


@blueprint.get("/data.json")
@open_to(Who.OWNER, Who.CO_TEACHER)
def copy(class_id: str, pupil_id: str) -> Response:
    _, pupil = own_pupil(class_id, pupil_id)
    traces = finding.traces_of(current_player(), pupil, request.args.getlist("also"))
    return download_json(pupil.label, export.copy_of(traces))


@blueprint.post("/erase")
@open_to(Who.OWNER, Who.CO_TEACHER)
def erase_pupil(class_id: str, pupil_id: str) -> ResponseReturnValue:
    school_class, pupil = own_pupil(class_id, pupil_id)
    if not EraseForm.read().sure.data:
        error = Refused(
            "sure", sentence("Nothing was erased. Tick the box to say that you are sure.")
        )
        return _page(school_class, pupil, error), forms.UNPROCESSABLE
    erase.erase_pupil(current_player(), pupil, request.form.getlist("also"))
    sent_forms.forget_all_of(current_player())
    flash(sentence("The pupil is erased, with all of their work."))
    return forms.see_other("classes.show", class_id=class_id)


def _page(school_class: SchoolClass, pupil: Pupil, error: Refused | None = None) -> str:
    return render_template(
        "classes/pupil_data.html",
        error=error,
        typed={},
        ticked=request.form.getlist("also"),
        school_class=school_class,
        pupil=pupil,
        maybe_theirs=finding.seats_with_their_name(current_player(), pupil),
        elsewhere=finding.on_other_registers(current_player(), pupil),
    )

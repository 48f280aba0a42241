"""Cards: the teacher's sheet to print, and the page that one opens for its pupil."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.classes import cards, registers
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_player
from app.web.classes.own_classes import own_class
from app.web.classes.practice import own_pupil, render_own_page
from app.web.classes.shared_devices import note_hand_over
from app.web.languages.choice import write_for_pupils

blueprint = Blueprint("cards", __name__)


@blueprint.get("/classes/<id:class_id>/cards")
@open_to(Who.OWNER, Who.CO_TEACHER)
def to_print(class_id: str) -> str:
    school_class, only = own_class(class_id), request.args.get("only")
    pupils = [it for it in registers.pupils_of(school_class.id) if only in {None, it.public_id}]
    write_for_pupils(school_class)
    return render_template("classes/cards.html", school_class=school_class, pupils=pupils)


@blueprint.get("/me")
@open_to(Who.PUPIL)
def own_page() -> str:
    return render_own_page(own_pupil())


@blueprint.post("/me/leave")
@open_to(Who.ANYONE)
def hand_over() -> ResponseReturnValue:
    cards.sign_out(current_player())
    note_hand_over()
    return forms.see_other("join.form")

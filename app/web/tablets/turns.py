"""A pinned tablet's names, and a child's turn at it. Whoever holds the tablet may tap any name."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.services.classes import cards, registers
from app.services.tablets import turns
from app.web import forms
from app.web.access import Who, open_to
from app.web.languages.choice import follow_class
from app.web.tablets import pinned

blueprint = Blueprint("tablet", __name__, url_prefix="/tablet")


@blueprint.get("")
@open_to(Who.ANYONE)
def names() -> ResponseReturnValue:
    """Showing the names ends any turn, so that Back never leads into the last child's work."""
    tablet = pinned.this_tablet()
    if tablet is None:
        return forms.see_other("tablet_pinning.form")
    pinned.end_turn(tablet)
    follow_class(tablet.class_id)
    return render_template(
        "tablets/names.html",
        school_class=tablet.school_class,
        pupils=registers.pupils_of(tablet.class_id),
    )


@blueprint.post("")
@open_to(Who.ANYONE)
def tap_name() -> ResponseReturnValue:
    tablet, tapped = pinned.this_tablet(), forms.text_field("pupil")
    pupils = registers.pupils_of(tablet.class_id) if tablet else []
    pupil = next((it for it in pupils if it.public_id == tapped), None)
    if tablet is None or pupil is None:
        return pinned.see_names()
    cards.sign_in(pinned.begin_turn(tablet), pupil, is_by_name=True)
    return forms.see_other("cards.own_page")


@blueprint.post("/finish")
@open_to(Who.ANYONE)
def finish() -> ResponseReturnValue:
    if tablet := pinned.this_tablet():
        pinned.end_turn(tablet)
    return pinned.see_names()


@blueprint.post("/turn")
@open_to(Who.ANYONE)
def check_turn() -> ResponseReturnValue:
    """The page says whether it was touched and whether its work is done. It learns what is left."""
    tablet = pinned.this_tablet()
    if tablet is None or forms.text_field("player") != str(tablet.player_id):
        return {"seconds_left": 0}
    if forms.text_field("touched"):
        turns.note_touch(tablet)
    left = turns.seconds_left(tablet, has_finished=bool(forms.text_field("finished")))
    if not left:
        pinned.end_turn(tablet)
    return {"seconds_left": left}

"""On the tablet: pinning it with a class's code, and unpinning it with its passcode."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.services.errors import Refused
from app.services.tablets import codes, pinning
from app.storage.models import SchoolClass
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import guest_in_cookie
from app.web.fields import Text
from app.web.tablets import pinned

blueprint = Blueprint("tablet_pinning", __name__, url_prefix="/tablet")


class PinForm(forms.Form):
    code = Text()
    title = Text()
    passcode = Text()


@blueprint.get("/pin")
@open_to(Who.ANYONE)
def form() -> ResponseReturnValue:
    """Only an offer, so that opening the link changes nothing."""
    if pinned.this_tablet():
        return pinned.see_names()
    school_class = None
    try:
        if "code" in request.args:
            school_class = codes.class_with_code(PinForm.read().code.data)
            pinning.require_nothing_to_lose(guest_in_cookie())
    except Refused as error:
        return _pin_page(school_class, error), forms.UNPROCESSABLE
    return _pin_page(school_class)


@blueprint.post("/pin")
@open_to(Who.ANYONE)
def pin() -> ResponseReturnValue:
    if pinned.this_tablet():
        return pinned.see_names()
    school_class = None
    try:
        form = PinForm.read()
        school_class = codes.class_with_code(form.code.data)
        pinning.require_nothing_to_lose(guest_in_cookie())
        token = pinning.pin(school_class, form.title.data, form.passcode.data)
    except Refused as error:
        return _pin_page(school_class, error), forms.UNPROCESSABLE
    pinned.become_tablet(token)
    return pinned.see_names()


@blueprint.get("/unpin")
@open_to(Who.ANYONE)
def ask_passcode() -> ResponseReturnValue:
    return _unpin_page() if pinned.this_tablet() else pinned.see_names()


@blueprint.post("/unpin")
@open_to(Who.ANYONE)
def unpin() -> ResponseReturnValue:
    if tablet := pinned.this_tablet():
        try:
            pinning.unpin(tablet, forms.text_field("passcode"))
        except Refused as error:
            return _unpin_page(error), forms.UNPROCESSABLE
        pinned.stop_being_tablet()
    return forms.see_other("home.show")


def _pin_page(school_class: SchoolClass | None, error: Refused | None = None) -> str:
    return render_template(
        "tablets/pin.html",
        school_class=school_class,
        error=error,
        typed={name: request.values.get(name, "") for name in ("code", "title")},
        shortest_passcode=pinning.SHORTEST_PASSCODE,
    )


def _unpin_page(error: Refused | None = None) -> str:
    return render_template("tablets/unpin.html", error=error, typed={})

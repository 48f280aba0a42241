"""Making an invitation, and following one."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.admin import invitations
from app.services.errors import NotFound, Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.accounts import AccountForm
from app.web.fields import Number, Text
from app.web.sent_forms import makes_one, see_made
from app.web.translation import flash

blueprint = Blueprint("invitations", __name__)

_USUAL_PLACES = 20


class InvitationForm(forms.Form):
    title = Text()
    places = Number(sentence("The number of teachers"), invitations.PLACES)


@blueprint.get("/admin/invitations")
@open_to(Who.ADMINISTRATOR)
def index() -> str:
    return _administrators_page()


@blueprint.post("/admin/invitations")
@open_to(Who.ADMINISTRATOR)
@makes_one
def invite() -> ResponseReturnValue:
    try:
        form = InvitationForm.read()
        places = form.places.data or _USUAL_PLACES
        invitations.invite(sessions.signed_in_account(), form.title.data, places)
    except Refused as error:
        return _administrators_page(error), forms.UNPROCESSABLE
    return see_made(".index")


@blueprint.post("/admin/invitations/<id:invitation_id>/delete")
@open_to(Who.ADMINISTRATOR)
def withdraw(invitation_id: str) -> ResponseReturnValue:
    invitations.withdraw(sessions.signed_in_account(), invitations.open_invitation(invitation_id))
    flash(sentence("That link no longer works. Those who have used it are still staff."))
    return forms.see_other(".index")


@blueprint.get("/invitation/<id:invitation_id>")
@open_to(Who.LINK_HOLDER)
def offer(invitation_id: str) -> str:
    """Only an offer, so that a mail scanner which opens the link takes no place."""
    invitations.open_invitation(invitation_id)
    return _offer_page()


@blueprint.post("/invitation/<id:invitation_id>")
@open_to(Who.LINK_HOLDER)
def accept(invitation_id: str) -> ResponseReturnValue:
    invitation = invitations.open_invitation(invitation_id)
    try:
        if account := sessions.current_account():
            invitations.accept(invitation, account)
        else:
            form = AccountForm.read()
            signed_in = invitations.accept_with_new_account(
                invitation, sessions.ensure_player(), form.name.data, form.password.data
            )
            sessions.sign_in(signed_in)
    except Refused as error:
        return _offer_page(error), forms.UNPROCESSABLE
    flash(sentence("Welcome! You can now make rooms, lists and classes."))
    return forms.see_other("teach.show")


@blueprint.errorhandler(NotFound)
def link_has_ended(_: NotFound) -> ResponseReturnValue:
    return render_template("admin/link_ended.html"), 404


def _administrators_page(error: Refused | None = None) -> str:
    return render_template(
        "admin/invitations.html",
        invitations=invitations.open_invitations(),
        days=invitations.LIFE.days,
        places=invitations.PLACES,
        typed=request.form if error else {"places": _USUAL_PLACES},
        error=error,
    )


def _offer_page(error: Refused | None = None) -> str:
    typed = {"name": request.form.get("name", "")}
    return render_template("admin/invited.html", typed=typed, error=error)

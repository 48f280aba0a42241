"""Choosing a new password, by a link from an administrator."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.admin import password_links
from app.services.errors import NotFound, Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.accounts import AccountForm
from app.web.admin.invitations import link_has_ended
from app.web.translation import flash

blueprint = Blueprint("password_links", __name__, url_prefix="/account/reset")
blueprint.register_error_handler(NotFound, link_has_ended)


@blueprint.get("/<token>")
@open_to(Who.LINK_HOLDER)
def show(token: str) -> str:
    return _page(token)


@blueprint.post("/<token>")
@open_to(Who.LINK_HOLDER)
def choose(token: str) -> ResponseReturnValue:
    try:
        signed_in = password_links.choose_password(token, AccountForm.read().password.data)
    except Refused as error:
        return _page(token, error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    flash(sentence("Your password is changed, and your other browsers are signed out."))
    return forms.see_other("accounts.show")


def _page(token: str, error: Refused | None = None) -> str:
    name = password_links.account_with_link(token).name
    return render_template("admin/new_password.html", typed={"name": name}, error=error)

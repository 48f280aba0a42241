"""Asking to teach on a server that keeps teaching to staff, and the administrator's answer."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.admin import access_requests
from app.services.admin.people import account_with_id
from app.services.errors import Refused
from app.services.school.permissions import NotStaff, may_teach
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.accounts import AccountForm
from app.web.fields import Text
from app.web.translation import flash

blueprint = Blueprint("access_requests", __name__)


class RequestForm(AccountForm):
    about = Text()


@blueprint.app_errorhandler(NotStaff)
def offer_to_ask(_: NotStaff) -> ResponseReturnValue:
    return _page(), 403


@blueprint.get("/account/access")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    return forms.see_other("teach.show") if may_teach(sessions.current_player()) else _page()


@blueprint.post("/account/access")
@open_to(Who.ANYONE)
def ask() -> ResponseReturnValue:
    """Someone who has no account makes one with the same form."""
    if may_teach(sessions.current_player()):
        return forms.see_other("teach.show")
    try:
        form = RequestForm.read()
        if not sessions.current_account():
            player_id = sessions.ensure_player()
            sessions.sign_in(accounts.register(player_id, form.name.data, form.password.data))
    except Refused as error:
        return _page(error), forms.UNPROCESSABLE
    access_requests.ask(sessions.signed_in_account(), form.about.data)
    return forms.see_other(".show")


@blueprint.post("/admin/requests/<id:account_id>/approve")
@open_to(Who.ADMINISTRATOR)
def approve(account_id: str) -> ResponseReturnValue:
    account = account_with_id(account_id)
    access_requests.approve(sessions.signed_in_account(), account)
    flash(sentence("%(name)s can now teach here.", name=account.name))
    return forms.see_other("admin.show")


@blueprint.post("/admin/requests/<id:account_id>/decline")
@open_to(Who.ADMINISTRATOR)
def decline(account_id: str) -> ResponseReturnValue:
    account = account_with_id(account_id)
    access_requests.decline(sessions.signed_in_account(), account)
    flash(sentence("The request from %(name)s is declined.", name=account.name))
    return forms.see_other("admin.show")


def _page(error: Refused | None = None) -> str:
    typed = {name: request.form.get(name, "") for name in ("name", "about")} if error else {}
    return render_template("admin/ask.html", typed=typed, error=error)

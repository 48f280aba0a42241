"""Accounts. Anyone may register or sign in; changes need the account's session and password."""

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.accounts import accounts, openid
from app.services.errors import Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Password, Switch, Text
from app.web.translation import flash

blueprint = Blueprint("accounts", __name__, url_prefix="/account")
blueprint.add_app_template_global(accounts.is_registration_closed)

_GUEST_SWITCHES = ("leave_guest", "not_mine")  # one for each way of signing in


class AccountForm(forms.Form):
    name = Text()
    password = Password()
    new_password = Password()
    leave_guest = Switch()


@blueprint.get("")
@open_to(Who.ANYONE)
def show() -> str:
    return account_page("settings")


@blueprint.get("/new")
@open_to(Who.ANYONE)
def new() -> str:
    return account_page("register")


@blueprint.post("/new")
@open_to(Who.ANYONE)
def register() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        signed_in = accounts.register(ensure_player(), form.name.data, form.password.data)
    except Refused as error:
        return account_page("register", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    flash(sentence("Your account is ready, and everything that you made here is in it."))
    return forms.see_other(".show")


@blueprint.post("/sign-in")
@open_to(Who.ANYONE)
def sign_in() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        guest_id = None if form.leave_guest.data else current_player()
        signed_in = accounts.sign_in(
            form.name.data, form.password.data, sessions.known_device_tokens(), guest_id
        )
    except Refused as error:
        return account_page("sign_in", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    return forms.see_other("home.show")


@blueprint.post("/sign-out")
@open_to(Who.ANYONE)
def sign_out() -> ResponseReturnValue:
    sessions.sign_out()
    flash(sentence("You are signed out."))
    return forms.see_other("home.show")


@blueprint.post("/password")
@open_to(Who.ACCOUNT)
def change_password() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        signed_in = accounts.change_password(
            current_player(), form.password.data, form.new_password.data
        )
    except Refused as error:
        return account_page("settings", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    flash(sentence("Your password is changed, and your other browsers are signed out."))
    return forms.see_other(".show")


@blueprint.get("/delete")
@open_to(Who.ANYONE)
def confirm_deleting() -> str:
    return account_page("delete")


@blueprint.post("/delete")
@open_to(Who.ACCOUNT)
def delete() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        accounts.delete_account(current_player(), form.password.data, form.name.data)
    except Refused as error:
        return account_page("delete", error), forms.UNPROCESSABLE
    sessions.sign_out()
    flash(sentence("Your account and everything in it is deleted."))
    return forms.see_other("home.show")


def account_page(name: str, error: Refused | None = None) -> str:
    if name in {"settings", "delete"} and not sessions.current_account():
        name = "sign_in"
    usual = dict.fromkeys(_GUEST_SWITCHES, sessions.is_guest_back_unasked())
    typed = request.form if error and request.method == "POST" else usual
    return render_template(
        f"accounts/{name}.html",
        error=error,
        typed={field: typed.get(field, "") for field in ("name", *_GUEST_SWITCHES)},
        has_openid="openid" in current_app.extensions,
        is_linked=openid.identity_of(sessions.current_account()) is not None,
        is_guest=current_player() and not sessions.current_account(),
    )

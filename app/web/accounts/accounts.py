"""Accounts. Anyone may register or sign in; changes need the account's session and password."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.errors import Refused
from app.web import forms
from app.web.accounts import sessions
from app.web.accounts.sessions import current_player, ensure_player
from app.web.fields import Password, Switch, Text
from app.web.translation import flash

blueprint = Blueprint("accounts", __name__, url_prefix="/account")
blueprint.add_app_template_global(accounts.is_registration_closed)


class AccountForm(forms.Form):
    name = Text()
    password = Password()
    new_password = Password()
    leave_guest = Switch()


@blueprint.get("")
def show() -> str:
    return _page("settings")


@blueprint.get("/new")
def new() -> str:
    return _page("register")


@blueprint.post("/new")
def register() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        signed_in = accounts.register(ensure_player(), form.name.data, form.password.data)
    except Refused as error:
        return _page("register", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    flash(sentence("Your account is ready, and everything that you made here is in it."))
    return forms.see_other(".show")


@blueprint.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        guest_id = None if form.leave_guest.data else current_player()
        signed_in = accounts.sign_in(
            form.name.data, form.password.data, sessions.known_device_tokens(), guest_id
        )
    except Refused as error:
        return _page("sign_in", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    return forms.see_other("home.show")


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    sessions.sign_out()
    flash(sentence("You are signed out."))
    return forms.see_other("home.show")


@blueprint.post("/password")
def change_password() -> ResponseReturnValue:
    try:
        form = AccountForm.read()
        signed_in = accounts.change_password(
            current_player(), form.password.data, form.new_password.data
        )
    except Refused as error:
        return _page("settings", error), forms.UNPROCESSABLE
    sessions.sign_in(signed_in)
    flash(sentence("Your password is changed, and your other browsers are signed out."))
    return forms.see_other(".show")


@blueprint.get("/delete")
def confirm_deleting() -> str:
    return _page("delete")


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    try:
        accounts.delete_account(current_player(), AccountForm.read().password.data)
    except Refused as error:
        return _page("delete", error), forms.UNPROCESSABLE
    sessions.sign_out()
    flash(sentence("Your account and everything in it is deleted."))
    return forms.see_other("home.show")


def _page(name: str, error: Refused | None = None) -> str:
    if name in {"settings", "delete"} and not sessions.current_account():
        name = "sign_in"
    typed = request.form if error else {"leave_guest": sessions.is_guest_back_unasked()}
    return render_template(
        f"accounts/{name}.html",
        error=error,
        typed={field: typed.get(field, "") for field in ("name", "leave_guest")},
        is_guest=current_player() and not sessions.current_account(),
    )

"""Signing in with a school account, and linking one to an account that has a password."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from flask import Blueprint, Flask, current_app, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.openid_settings import load_openid_settings
from app.sentences import sentence
from app.services.accounts import accounts, openid
from app.services.accounts.sessions import new_token
from app.services.errors import Forbidden, Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts import sessions
from app.web.accounts.accounts import account_page
from app.web.accounts.sessions import current_account, current_player
from app.web.fields import Password, Switch
from app.web.translation import flash

if TYPE_CHECKING:
    from app.web.accounts.provider import Provider

blueprint = Blueprint("openid", __name__, url_prefix="/account/openid")


class OpenIdForm(forms.Form):
    not_mine = Switch()
    own_password = Password()


def set_up(app: Flask, overrides: Mapping[str, object]) -> None:
    if settings := load_openid_settings(overrides):
        # Imported when needed, so that other servers start without Authlib.
        from app.web.accounts.provider import Provider

        app.extensions["openid"] = Provider(app, settings)


@blueprint.errorhandler(Refused)
def _show_reason(error: Refused) -> ResponseReturnValue:
    field = "own_password" if error.field == "password" else error.field
    return account_page("settings", Refused(field, error.reason)), forms.UNPROCESSABLE


@blueprint.post("")
@open_to(Who.ANYONE)
def sign_in() -> ResponseReturnValue:
    return _go_to_provider(linking=None, leaves_guest=OpenIdForm.read().not_mine.data)


@blueprint.post("/link")
@open_to(Who.ACCOUNT)
def link() -> ResponseReturnValue:
    """The password keeps out whoever finds the account open on a classroom's computer."""
    _provider()
    password = OpenIdForm.read().own_password.data
    account = accounts.account_if_password_is_right(current_player(), password)
    return _go_to_provider(linking=account.player_id, leaves_guest=False)


@blueprint.post("/unlink")
@open_to(Who.ACCOUNT)
def unlink() -> ResponseReturnValue:
    _provider()
    openid.unlink(current_player(), OpenIdForm.read().own_password.data)
    flash(sentence("Your school account no longer opens this account."))
    return forms.see_other("accounts.show")


@blueprint.get("/callback")
@open_to(Who.ANYONE)
def come_back() -> ResponseReturnValue:
    provider, begun = _provider(), session.get("openid", {})
    # Some providers leave the state out of a refusal, which `finish` explains.
    is_ours = begun and ("error" in request.args or begun["state"] == request.args.get("state"))
    if not is_ours or begun["linking"] not in (None, current_player()):
        reason = sentence("That sign-in is used up, or began in another browser. Start again.")
        raise Refused("openid", reason)
    person = provider.finish()
    del session["openid"]
    if begun["linking"] and (account := current_account()):
        openid.link(account, person)
        flash(sentence("Your school account now opens this account."))
        return forms.see_other("accounts.show")
    sessions.sign_in(openid.sign_in(person, None if begun["leaves_guest"] else current_player()))
    return forms.see_other("home.show")


def _go_to_provider(*, linking: int | None, leaves_guest: bool) -> ResponseReturnValue:
    """A page that moves on by itself: our `form-action` policy stops a form's redirect there."""
    if earlier := session.get("openid"):
        _provider().abandon(earlier["state"])
    state = new_token()
    url = _provider().begin(url_for("openid.come_back", _external=True), state)
    session["openid"] = {"state": state, "linking": linking, "leaves_guest": leaves_guest}
    return render_template("accounts/to_provider.html", url=url), {"Refresh": f"0; url={url}"}


def _provider() -> "Provider":
    provider: Provider | None = current_app.extensions.get("openid")
    if provider is None:
        raise Forbidden(sentence("This is switched off on this server."))
    return provider

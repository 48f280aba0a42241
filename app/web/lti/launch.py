"""The three addresses that a platform is given, and the one by which it registers itself.

A platform's POST comes without the session cookie. So these never write to the session, which
would replace the one that the browser has.
"""

import secrets

from flask import current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.services.lti import invitations, launches
from app.web import forms, security
from app.web.access import Who, open_to
from app.web.lti.frames import framed_blueprint, own_addresses

blueprint = framed_blueprint("lti", __name__)

BROWSER_COOKIE = "hangman_launch"
_COOKIE_SECONDS = 600
_LONGEST_HINT = 4000


@blueprint.route("/login", methods=["GET", "POST"])
@open_to(Who.ANYONE)
@security.from_any_site
def login() -> ResponseReturnValue:
    sent, browser = request.values, secrets.token_hex(16)
    hints = {
        name: hint
        for name in ("login_hint", "lti_message_hint")
        if 0 < len(hint := sent.get(name, "")) <= _LONGEST_HINT
    }
    issuer, client_id = sent.get("iss", ""), sent.get("client_id", "")
    address = launches.begin(issuer, client_id, hints, own_addresses().launch, browser)
    response = redirect(address, 303)
    response.set_cookie(
        BROWSER_COOKIE,
        browser,
        max_age=_COOKIE_SECONDS,
        path=url_for(".login").removesuffix("login"),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.post("/launch")
@open_to(Who.ANYONE)
@security.from_any_site
def launch() -> ResponseReturnValue:
    token = launches.finish(request.form.get("state", ""), request.form.get("id_token", ""))
    current_app.extensions["grade_sender"].start()
    return forms.see_other("lti_entering.enter", token=token)


@blueprint.get("/jwks")
@open_to(Who.ANYONE)
def public_keys() -> ResponseReturnValue:
    from app.services.lti.wire import connection

    return connection.public_keys()


@blueprint.get("/register/<invitation>")
@open_to(Who.LINK_HOLDER)
def register(invitation: str) -> str:
    """A GET, because the standard says so. Only an administrator can have made the address."""
    configuration_url = request.args.get("openid_configuration", "")
    token = request.args.get("registration_token", "")
    invitations.accept(invitation, own_addresses(), configuration_url, token)
    return render_template("lti/registered.html")

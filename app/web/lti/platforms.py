"""The administrator's page of learning platforms."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.errors import NotFound, Refused
from app.services.lti import invitations, platforms
from app.web import forms
from app.web.access import Who, open_to
from app.web.accounts.sessions import current_account
from app.web.fields import Text
from app.web.lti.frames import own_addresses
from app.web.translation import flash

blueprint = Blueprint("platforms", __name__, url_prefix="/admin/platforms")


class PlatformForm(forms.Form):
    issuer = Text()
    client_id = Text()
    deployment = Text()
    auth_url = Text()
    token_url = Text()
    jwks_url = Text()


@blueprint.get("")
@open_to(Who.ADMINISTRATOR)
def show() -> str:
    return _page()


@blueprint.post("")
@open_to(Who.ADMINISTRATOR)
def add() -> ResponseReturnValue:
    try:
        typed = PlatformForm.read().data
        deployment = typed.pop("deployment") or None
        platforms.trust(current_account(), platforms.Details(**typed), deployment)
    except Refused as error:
        return _page(error), forms.UNPROCESSABLE
    flash(sentence("The platform is trusted."))
    return forms.see_other(".show")


@blueprint.post("/<id:platform_id>/deployments")
@open_to(Who.ADMINISTRATOR)
def allow_deployment(platform_id: str) -> ResponseReturnValue:
    platform = platforms.platform_with(platform_id)
    platforms.allow_deployment(current_account(), platform, forms.text_field("deployment"))
    flash(sentence("The deployment is allowed."))
    return forms.see_other(".show")


@blueprint.post("/<id:platform_id>/delete")
@open_to(Who.ADMINISTRATOR)
def remove(platform_id: str) -> ResponseReturnValue:
    platforms.remove(current_account(), platforms.platform_with(platform_id))
    flash(sentence("The platform is removed. Its classes and marks are still here."))
    return forms.see_other(".show")


def _page(error: Refused | None = None) -> str:
    if (account := current_account()) is None:
        raise NotFound
    invitation = invitations.invite(account)
    return render_template(
        "lti/platforms.html",
        error=error,
        typed=request.form,
        platforms=platforms.all_platforms(),
        course_counts=platforms.course_counts(),
        own=own_addresses(),
        registration_url=url_for("lti.register", invitation=invitation, _external=True),
    )

"""What the pages that a platform shows in its frame have in common."""

from flask import Blueprint, render_template, request, url_for

from app.sentences import ExplainedError
from app.services.errors import Forbidden, Refused
from app.services.lti.platforms import OwnAddresses
from app.web import security

_FORBIDDEN = 403


def framed_blueprint(name: str, import_name: str) -> Blueprint:
    """Any site may frame its pages, which only explain or link, unless a view names fewer."""
    blueprint = Blueprint(name, import_name, url_prefix="/lti")
    blueprint.before_request(lambda: security.allow("frame-ancestors", "*"))
    for refusal in (Forbidden, Refused):
        blueprint.register_error_handler(refusal, _refusal_page)
    return blueprint


def own_addresses() -> OwnAddresses:
    return OwnAddresses(
        login=url_for("lti.login", _external=True),
        launch=url_for("lti.launch", _external=True),
        jwks=url_for("lti.public_keys", _external=True),
        logo=url_for("static", filename="favicon.svg", _external=True),
    )


def _refusal_page(error: ExplainedError) -> tuple[str, int]:
    words = request.form.get("words", "")
    return render_template("lti/refused.html", reason=error.reason, words=words), _FORBIDDEN

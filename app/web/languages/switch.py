"""Choosing the pages' language, for oneself or for a class."""

from urllib.parse import urlsplit

from flask import Blueprint, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.sentences import sentence
from app.services.classes import own_classes
from app.services.errors import Refused
from app.web import forms
from app.web.access import Who, open_to
from app.web.classes.own_classes import own_class
from app.web.languages import choice
from app.web.languages.catalogues import own_names
from app.web.translation import flash

blueprint = Blueprint("languages", __name__)


@blueprint.post("/language")
@open_to(Who.ANYONE)
def choose() -> ResponseReturnValue:
    response = redirect(_page_to_go_back_to(), 303)
    like_session = current_app.session_interface
    response.set_cookie(
        choice.COOKIE,
        _code_in_form(allowed=set(own_names())),
        max_age=current_app.permanent_session_lifetime,
        path=like_session.get_cookie_path(current_app),
        secure=like_session.get_cookie_secure(current_app),
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.post("/classes/<id:class_id>/language")
@open_to(Who.OWNER, Who.CO_TEACHER)
def choose_for_class(class_id: str) -> ResponseReturnValue:
    own_classes.set_page_language(own_class(class_id), _code_in_form(allowed={"", *own_names()}))
    flash(sentence("Saved. A pupil can still choose another language."))
    return forms.see_other("classes.show", class_id=class_id)


@blueprint.app_template_global()
def page_languages() -> tuple[tuple[str, str], ...]:
    """The code and own name of each."""
    return tuple(own_names().items())


@blueprint.app_template_global()
def address_of_this_page() -> str:
    """A page that answers a form has none, so the form's own page stands in for it."""
    address = urlsplit(request.url if request.method == "GET" else request.referrer or "")
    return address._replace(scheme="", netloc="").geturl()


def _code_in_form(allowed: set[str]) -> str:
    code = forms.text_field("page_language")
    if code not in allowed:
        raise Refused("page_language", sentence("The pages do not come in that language."))
    return code


def _page_to_go_back_to() -> str:
    """Never on another site: to a browser, "//" and "/\\" both begin a host's name."""
    path = request.form.get("back", "")
    is_local = path.startswith("/") and path[1:2] not in {"/", "\\"} and path.isprintable()
    return path if is_local else url_for("home.show")

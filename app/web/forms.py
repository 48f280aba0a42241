"""Reading form fields, and answering a form that was accepted."""

from typing import Any

from flask import redirect, request, url_for
from werkzeug import Response

from app.engine.game import DEFAULT_LIVES, Rules
from app.services.errors import Refused, blame

UNPROCESSABLE = 422


def text_field(name: str) -> str:
    return request.form.get(name, "").strip()


def number_field(name: str) -> int | None:
    typed = text_field(name)
    try:
        return int(typed) if typed else None
    except ValueError:
        raise Refused(name, f"{name.capitalize()} must be a whole number.") from None


def switch_field(name: str) -> bool:
    return text_field(name).lower() in {"on", "1", "true", "yes"}


def rules_from_form(*, vowel_help: bool = False) -> Rules:
    lives = number_field("lives")
    with blame("lives"):
        return Rules(DEFAULT_LIVES if lives is None else lives, vowel_help)


def see_other(endpoint: str, **values: Any) -> Response:
    """303, so that reloading the next page does not post the form again."""
    return redirect(url_for(endpoint, **values), 303)

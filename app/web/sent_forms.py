"""A form that is sent twice makes one thing, and both answers lead to it.

Such a form is drawn with a random `once` field. With all that was typed, that tells a repeat from
the same form filled in afresh. A script sends no such field, and makes a new thing each time.
"""

import hashlib
import json
import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from flask import Flask, g, redirect, request, session
from flask.typing import ResponseReturnValue
from werkzeug import Response

from app.services import sent_forms
from app.services.sent_forms import Answer
from app.web import forms
from app.web.accounts.sessions import current_player, ensure_player
from app.web.logs import only_logging_outages

_Arguments = ParamSpec("_Arguments")


def set_up(app: Flask) -> None:
    app.add_template_global(lambda: secrets.token_hex(16), "new_once_value")


def makes_one(
    view: Callable[_Arguments, ResponseReturnValue],
) -> Callable[_Arguments, ResponseReturnValue]:
    """Marks a view that makes something, and then answers with `see_made`."""

    @wraps(view)
    def guarded(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> ResponseReturnValue:
        if not request.form.get("once"):
            return view(*args, **kwargs)
        fingerprint = _fingerprint()
        if earlier := sent_forms.claim(fingerprint):
            if _is_same_sender(earlier):
                return redirect(earlier.leads_to, 303)
            return view(*args, **kwargs)
        try:
            return view(*args, **kwargs)
        finally:
            _settle(fingerprint)

    return guarded


def see_made(endpoint: str, **values: Any) -> Response:
    """Redirects to what the form has made, which is where a repeat will lead too."""
    response = forms.see_other(endpoint, **values)
    g.made_at = response.location
    return response


def _fingerprint() -> str:
    fields = list(request.form.items(multi=True))
    digest = hashlib.sha256(json.dumps([request.path, fields]).encode())
    for file in request.files.values():
        while chunk := file.read(64 * 1024):
            digest.update(chunk)
        file.seek(0)
    return digest.hexdigest()


def _is_same_sender(earlier: Answer) -> bool:
    """A browser that still has no cookie is given the one that it missed."""
    if current_player() is None and (token := sent_forms.session_for_repeat(earlier)):
        session["token"], session.permanent = token, True
    return current_player() == earlier.player_id


def _settle(fingerprint: str) -> None:
    # If the database fails only now, the view's own answer is still the true one.
    with only_logging_outages():
        if "made_at" in g:
            sent_forms.remember(fingerprint, Answer(ensure_player(), g.made_at, "new_guest" in g))
        else:
            sent_forms.release(fingerprint)

"""Keeps the reason why a move was refused in the cookie, until its board is shown."""

from flask import redirect, request, session
from werkzeug import Response

from app.web.translation import Translatable, translate


def back_to_board(url: str, refusal: Translatable) -> Response:
    # Only the latest is kept, so the cookie cannot grow.
    if refusal:
        session["refusal"] = [url, translate(refusal)]
    else:
        session.pop("refusal", None)
    return redirect(url, 303)


def take_refusal() -> str:
    """The kept reason, if it is about the board at this address. It is given only once."""
    url, refusal = session.pop("refusal", ("", ""))
    return refusal if url == request.script_root + request.path else ""

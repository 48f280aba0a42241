"""Carrying the reason that a move was free across the redirect to its board."""

from flask import redirect, request, session
from werkzeug import Response


def back_to_board(url: str, refusal: str) -> Response:
    # Only the latest is kept, so the cookie cannot grow.
    if refusal:
        session["refusal"] = [url, refusal]
    else:
        session.pop("refusal", None)
    return redirect(url, 303)


def take_refusal() -> str:
    url, refusal = session.pop("refusal", ("", ""))
    return refusal if url == request.script_root + request.path else ""

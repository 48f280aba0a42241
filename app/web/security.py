"""Forgery protection, and the headers that every response carries."""

from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, g, request
from werkzeug.sansio.utils import get_host

_View = TypeVar("_View")

_CONTENT_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self'",
    "media-src": "'self'",
    "font-src": "'self'",
    "connect-src": "'self'",
    "form-action": "'self'",
    "base-uri": "'none'",
    "frame-ancestors": "'none'",
}
_HEADERS = {
    # Not no-referrer, which makes browsers send "Origin: null" with our own forms.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Tells our scripts that the answer is not from a Wi-Fi sign-in page or a school's filter.
    "X-Hangman": "1",
}


def protect(app: Flask) -> None:
    app.before_request(_accept_underscores_in_host)
    app.before_request(_refuse_forgery)
    app.after_request(_add_headers)


def from_any_site(view: _View) -> _View:
    """Marks a view that another site's form is meant to reach. It must not trust the cookie."""
    vars(view)["is_for_any_site"] = True
    return view


def allow(directive: str, *sources: str) -> None:
    """Replaces one part of the content policy, for this response alone."""
    g.setdefault("content_policy", {})[directive] = " ".join(sources)


def _accept_underscores_in_host() -> None:
    """Windows allows a computer to be called teacher_pc, but Werkzeug takes that for no name."""
    if not request.host:
        written = request.headers.get("Host", "")
        # Empty if anything else is wrong with it, and shorter if it had the scheme's usual port.
        checked = get_host(request.scheme, written.replace("_", "-"))
        request.host = written[: len(checked)]


def _refuse_forgery() -> None:
    if request.method not in {"GET", "HEAD", "OPTIONS"} and is_from_another_site():
        view = current_app.view_functions.get(request.endpoint or "")
        if not getattr(view, "is_for_any_site", False):
            abort(403)


def is_from_another_site() -> bool:
    """Browsers say where a request began, and pages cannot make them lie, so no token is needed."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in {"same-origin", "none"}
    # Over plain http, as on a teacher's laptop, they send only Origin. Scripts send neither.
    origin = request.headers.get("Origin")
    if origin is None:
        return False
    try:
        return not request.host or urlsplit(origin).netloc.lower() != request.host.lower()
    except ValueError:
        return True


def _add_headers(response: Response) -> Response:
    policy = _CONTENT_POLICY | g.get("content_policy", {})
    response.headers["Content-Security-Policy"] = "; ".join(map(" ".join, policy.items()))
    response.headers.extend(_HEADERS)
    # Back must show a game as it now is, and a shared computer must keep nobody's pages.
    response.headers.setdefault("Cache-Control", "no-store")
    return response

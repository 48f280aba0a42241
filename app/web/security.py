"""Forgery protection, and the headers that every response carries."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from werkzeug.sansio.utils import get_host

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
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


def _accept_underscores_in_host() -> None:
    """Windows allows a computer to be called teacher_pc, but Werkzeug takes that for no name."""
    if not request.host:
        written = request.headers.get("Host", "")
        # Empty if anything else is wrong with it, and shorter if it had the scheme's usual port.
        checked = get_host(request.scheme, written.replace("_", "-"))
        request.host = written[: len(checked)]


def _refuse_forgery() -> None:
    if request.method not in {"GET", "HEAD", "OPTIONS"} and _is_from_another_site():
        abort(403)


def _is_from_another_site() -> bool:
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
    response.headers.extend(_HEADERS)
    # Back must show a game as it now is, and a shared computer must keep nobody's pages.
    response.headers.setdefault("Cache-Control", "no-store")
    return response

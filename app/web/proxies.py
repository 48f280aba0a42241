"""Believing what a reverse proxy says about the address that the browser used."""

from functools import cache

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix


def trust_forwarded_headers(app: Flask) -> None:
    """Of several values in a header, the last counts: the nearest proxy wrote it.

    The visitor's own address is never read, because nothing here has a use for it.
    """
    fixed = ProxyFix(app.wsgi_app, x_for=0, x_proto=1, x_host=1, x_prefix=1)
    app.wsgi_app = fixed  # type: ignore[method-assign]


def notice_forwarded_headers(app: Flask) -> None:
    """A forgotten setting would otherwise show only as a wrong address on a projector."""

    @cache
    def warn_once() -> None:
        app.logger.warning(
            "Ignoring X-Forwarded-Host; if the proxy is yours, set HANGMAN_BEHIND_PROXY=on."
        )

    @app.before_request
    def notice() -> None:
        if "HTTP_X_FORWARDED_HOST" in request.environ:
            warn_once()

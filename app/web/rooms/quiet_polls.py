"""Answering a pupil's poll before Flask sees it, if there is no news: a fifth of the work.

Any doubt, or any fault, is left to the ordinary view.
"""

from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from app.services.rooms import news
from app.storage.database import db


def answer_quiet_polls(app: Flask) -> None:
    ordinary_view = app.wsgi_app
    with app.app_context():
        engine = db.engine

    def wsgi_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith("/play"):
            with suppress(SQLAlchemyError):
                if news.is_nothing_to_do(engine, environ.get("HTTP_X_HAVE", "")):
                    start_response("204 NO CONTENT", [("Cache-Control", "no-store")])
                    return []
        return ordinary_view(environ, start_response)

    app.wsgi_app = wsgi_app  # type: ignore[method-assign]

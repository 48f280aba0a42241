"""The session cookie, and the player that it stands for."""

from copy import copy
from datetime import date, timedelta
from functools import lru_cache
from typing import cast
from urllib.parse import quote

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature, URLSafeTimedSerializer

from app.clock import utc_now
from app.services.accounts import accounts, sessions
from app.storage.models import Account

_LONGEST_COOKIE_LIFE = timedelta(days=400)  # browsers cut anything longer
_COOKIES_REMEMBERED = 2048
_MARKS_KEPT = 10


class _Cookies(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        self._serializer = cast(URLSafeTimedSerializer, self.get_signing_serializer(app))
        self._contents_of = lru_cache(maxsize=_COOKIES_REMEMBERED)(self._check_and_read)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """A browser sends one cookie all lesson, so its signature is checked once a day."""
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            contents = self._contents_of(cookie, utc_now().date())
        except BadSignature:
            return self.session_class()
        # Copies, because `flash` changes a list in place.
        return self.session_class({name: copy(value) for name, value in contents.items()})

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """Otherwise there is only "Vary: Cookie" to add, and no page may be stored anyway."""
        if session.modified:
            super().save_session(app, session, response)

    def _check_and_read(self, cookie: str, _day: date) -> dict[str, object]:
        longest_life = int(_LONGEST_COOKIE_LIFE.total_seconds())
        return dict(self._serializer.loads(cookie, max_age=longest_life))

    def get_cookie_secure(self, app: Flask) -> bool:
        """Browsers drop a Secure cookie that arrives over http, as it does in a classroom."""
        return request.is_secure or super().get_cookie_secure(app)

    def get_cookie_path(self, app: Flask) -> str:
        """Under a path prefix, the site's other applications have no business with it."""
        return quote(request.script_root) or super().get_cookie_path(app)


def keep_sessions(app: Flask) -> None:
    app.session_interface = _Cookies(app)
    app.config.update(
        SESSION_COOKIE_NAME="hangman",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=_LONGEST_COOKIE_LIFE,
    )


def current_player() -> int | None:
    """The player's id, or None for a visitor who has started nothing."""
    token = session.get("token")
    return sessions.player_for(token) if token else None


def ensure_player() -> int:
    """The player's id, making a guest of a visitor."""
    player_id = current_player()
    if player_id is None:
        player_id, session["token"] = sessions.start_guest_session()
        g.new_guest = player_id
        session.permanent = True
    return player_id


def current_account() -> Account | None:
    return accounts.account_of(current_player())


def sign_in(signed_in: accounts.SignedIn) -> None:
    sign_out()
    others = [mark for mark in known_marks() if mark != signed_in.mark]
    session["marks"] = [signed_in.mark, *others][:_MARKS_KEPT]
    session["token"] = signed_in.token


def sign_out() -> None:
    if token := session.get("token"):
        sessions.end_session(token)
    marks = known_marks()
    session.clear()
    session["marks"] = marks
    session.permanent = True


def known_marks() -> list[str]:
    """One for each account that this browser has signed in to. They open nothing."""
    return list(session.get("marks", []))

"""The session cookie, and the player that it stands for."""

from datetime import timedelta
from urllib.parse import quote

from flask import Flask, g, request, session
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import URLSafeTimedSerializer

from app.services import accounts, sessions
from app.storage.models import Account

_LONGEST_COOKIE_LIFE = timedelta(days=400)  # browsers cut anything longer
_MARKS_KEPT = 10


class _Cookies(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        self._serializer = super().get_signing_serializer(app)

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        """Flask would build a new one for every request."""
        return self._serializer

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
        SESSION_REFRESH_EACH_REQUEST=False,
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

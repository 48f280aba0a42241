"""The session cookie, and the player that it stands for."""

from datetime import timedelta
from urllib.parse import quote

from flask import Flask, g, request, session
from flask.sessions import SecureCookieSessionInterface

from app.services.accounts import accounts, sessions
from app.storage.models import Account

_LONGEST_COOKIE_LIFE = timedelta(days=400)  # browsers cut anything longer
_DEVICE_TOKENS_KEPT = 10


class _CookieForThisAddress(SecureCookieSessionInterface):
    """Flask's signed cookie, with the two attributes that a fixed setting cannot get right."""

    def get_cookie_secure(self, app: Flask) -> bool:
        """Secure only under https: browsers drop a Secure cookie from a laptop's plain http."""
        return request.is_secure or super().get_cookie_secure(app)

    def get_cookie_path(self, app: Flask) -> str:
        """The proxy's path prefix, so that the site's other applications never get the cookie."""
        return quote(request.script_root) or super().get_cookie_path(app)


def keep_sessions(app: Flask) -> None:
    app.session_interface = _CookieForThisAddress()
    app.config.update(
        SESSION_COOKIE_NAME="hangman",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,  # housekeeping.py renews it once a day
        PERMANENT_SESSION_LIFETIME=_LONGEST_COOKIE_LIFE,
    )


def current_player() -> int | None:
    """The player's id, or None for a visitor who has started nothing."""
    token = session.get("token")
    return sessions.player_for(token) if token else None


def ensure_player() -> int:
    """The player's id. A visitor who has none is made a guest player first."""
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
    others = [token for token in known_device_tokens() if token != signed_in.device_token]
    session["known_device_tokens"] = [signed_in.device_token, *others][:_DEVICE_TOKENS_KEPT]
    session["token"] = signed_in.session_token


def sign_out() -> None:
    """Ends the session, and empties the cookie of everything but its device tokens."""
    if token := session.get("token"):
        sessions.end_session(token)
    device_tokens = known_device_tokens()
    session.clear()
    session["known_device_tokens"] = device_tokens
    session.permanent = True


def known_device_tokens() -> list[str]:
    """A token for each account that this browser has signed in to, newest first."""
    # Cookies from earlier versions keep them under "marks".
    return list(session.get("known_device_tokens") or session.get("marks", []))

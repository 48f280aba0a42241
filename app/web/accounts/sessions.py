"""The session cookie, and the player that it stands for."""

from datetime import timedelta
from urllib.parse import quote

from flask import Flask, g, request, session
from flask.sessions import SecureCookieSessionInterface

from app.sentences import sentence
from app.services.accounts import accounts, sessions
from app.services.errors import Forbidden, NotFound
from app.services.school import purge
from app.storage.models import Account

_LONGEST_COOKIE_LIFE = timedelta(days=400)  # browsers cut anything longer
ONLY_FOR_PUPILS = sentence("This tablet is pinned to a class, so it is only for pupils.")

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
    player_id = _player_in("token")
    # A form that is sent after its session has ended was not meant for the guest.
    if player_id is None and "waiting_guest" in session and request.method == "GET":
        return _bring_back_waiting_guest()
    return player_id


def ensure_player() -> int:
    """The player's id. A visitor who has none is made a guest player first."""
    if player_id := current_player() or _bring_back_waiting_guest():
        return player_id
    token = session.pop("reserved_token", None) or sessions.new_token()
    if guest_id := sessions.start_guest_session(token):
        g.new_guest = guest_id
    session["token"], session.permanent = token, True
    return guest_id or ensure_player()


def reserve_guest_token() -> None:
    """So that a first form which is sent twice, before either is answered, makes one guest."""
    session.setdefault("reserved_token", sessions.new_token())


def current_account() -> Account | None:
    return accounts.account_of(current_player())


def signed_in_account() -> Account:
    """For a view that is open only to accounts."""
    account = current_account()
    if account is None:
        raise NotFound
    return account


def sign_in(signed_in: accounts.SignedIn) -> None:
    """A guest whose things did not join the account waits in the cookie until it signs out."""
    if "tablet" in session:
        raise Forbidden(ONLY_FOR_PUPILS)
    if _player_in("token") and not current_account():
        session["waiting_guest"] = session.pop("token")
        keep_waiting_guest()
    _end_session()
    others = [token for token in known_device_tokens() if token != signed_in.device_token]
    session["known_device_tokens"] = [signed_in.device_token, *others][:_DEVICE_TOKENS_KEPT]
    session["token"] = signed_in.session_token


def sign_out() -> None:
    _end_session()
    _bring_back_waiting_guest()


def guest_in_cookie() -> int | None:
    """The guest whom only this browser can reach, whether in use or waiting behind an account."""
    return _player_in("waiting_guest") or (None if current_account() else current_player())


def forget_everyone() -> None:
    """Ends every session that the cookie holds, and empties it."""
    for key in ("token", "waiting_guest"):
        if token := session.get(key):
            sessions.end_session(token)
    session.clear()


def keep_waiting_guest() -> None:
    if guest_id := _player_in("waiting_guest"):
        purge.keep_waiting_guest(guest_id)


def is_guest_back_unasked() -> bool:
    """Whether a waiting guest took over because an account's session was ended from elsewhere."""
    return bool(session.get("guest_is_back_unasked"))


def known_device_tokens() -> list[str]:
    """A token for each account that this browser has signed in to, newest first."""
    # Cookies from earlier versions keep them under "marks".
    return list(session.get("known_device_tokens") or session.get("marks", []))


def _player_in(key: str) -> int | None:
    token = session.get(key)
    return sessions.player_for(token) if token else None


def _end_session() -> None:
    """Empties the cookie too, of everything but its device tokens and any waiting guest."""
    if token := session.get("token"):
        sessions.end_session(token)
    device_tokens, guest_token = known_device_tokens(), session.get("waiting_guest")
    session.clear()
    session["known_device_tokens"] = device_tokens
    if guest_token:
        session["waiting_guest"] = guest_token
    session.permanent = True


def _bring_back_waiting_guest() -> int | None:
    guest_id, token = _player_in("waiting_guest"), session.pop("waiting_guest", None)
    if guest_id:
        purge.note_return(guest_id)
        # Whoever was signed in may not know that they no longer are.
        session["guest_is_back_unasked"] = "token" in session
        session["token"] = token
    return guest_id

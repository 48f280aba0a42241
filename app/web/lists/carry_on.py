"""Keeping what a teacher has typed when her session has ended, or her list has gone.

A form says in `signed_in_as` which account it was drawn for. Sent without that account, it is
answered with a page that holds all of its fields, and sends them again with her password.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from flask import render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import ImmutableMultiDict, MultiDict

from app.sentences import sentence
from app.services.accounts import accounts
from app.services.errors import NotFound, Refused
from app.web import forms
from app.web.accounts import sessions
from app.web.field_sizes import require_short
from app.web.lists import word_rows

_Arguments = ParamSpec("_Arguments")
_NOT_FOUND = 404


def keeps_typing(
    view: Callable[_Arguments, ResponseReturnValue],
) -> Callable[_Arguments, ResponseReturnValue]:
    """Marks a view that a teacher types for, or comes back to."""

    @wraps(view)
    def guarded(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> ResponseReturnValue:
        credentials = _take_credentials()
        try:
            if request.method == "POST" and _has_session_ended():
                _sign_in(credentials)
        except Refused as error:
            return _sign_in_page(error, credentials), forms.UNPROCESSABLE
        try:
            return view(*args, **kwargs)
        except NotFound:
            typing = _typing() if "signed_in_as" in request.form else ""
            if not typing and not _is_signed_out():
                raise
            page = render_template("lists/gone.html", typing=typing, is_signed_out=_is_signed_out())
            return page, _NOT_FOUND

    return guarded


def _take_credentials() -> MultiDict[str, str]:
    """Takes them out of the form, because views store forms and draw them again."""
    if "password" not in request.form:
        return MultiDict()
    form = request.form.copy()
    credentials = MultiDict({name: form.pop(name, "") for name in ("account_name", "password")})
    request.form = ImmutableMultiDict(form)
    return credentials


def _has_session_ended() -> bool:
    if drawn_for := request.form.get("signed_in_as"):
        account = sessions.current_account()
        return account is None or account.name != drawn_for
    # A script does not say who it is, but its cookie may still hold an account's ended session.
    return "signed_in_as" not in request.form and "token" in session and _is_signed_out()


def _is_signed_out() -> bool:
    return bool(sessions.known_device_tokens()) and sessions.current_player() is None


def _sign_in(credentials: MultiDict[str, str]) -> None:
    if not credentials:
        reason = sentence(
            "You have been signed out, so this is not saved yet. Sign in to carry on."
        )
        raise Refused("session", reason)
    require_short(MultiDict({**credentials.to_dict(), "name": _account_name(credentials)}))
    signed_in = accounts.sign_in(
        _account_name(credentials), credentials["password"], sessions.known_device_tokens(), None
    )
    sessions.sign_in(signed_in)


def _account_name(credentials: MultiDict[str, str]) -> str:
    return request.form.get("signed_in_as") or credentials.get("account_name", "")


def _sign_in_page(error: Refused, credentials: MultiDict[str, str]) -> str:
    return render_template(
        "lists/carry_on.html",
        error=error,
        typed={"account_name": _account_name(credentials)},
        typing=_typing(),
    )


def _typing() -> str:
    """What was typed, as text that can be pasted into a word box."""
    entries = (row.entry for row in word_rows.typed_rows() if row.is_kept and not row.is_blank)
    lines = ("\t".join(entry.as_stored).rstrip() for entry in entries)
    return request.form.get("words") or "\n".join(lines)

"""Who may call a route. Each says so beside its address, with `@open_to`.

Routes for accounts and administrators are guarded here. For the rest, the service that loads a
thing decides whose it is, and tests/web/test_who_may_call.py holds it to what is said.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from flask import abort, current_app, request

from app.services.school.permissions import is_administrator
from app.web.accounts.sessions import current_account, current_player

_View = TypeVar("_View")


class Who(Enum):
    ANYONE = auto()  # it is public, or touches only the caller's own things
    LINK_HOLDER = auto()  # anyone who has its address, which cannot be guessed
    ACCOUNT = auto()  # anyone who is signed in to one
    TEACHER = auto()  # anyone, or only staff under STAFF_ONLY
    PLAYER = auto()  # whose game it is
    PUPIL = auto()  # who has a seat in the room, or is signed in by their card
    OWNER = auto()  # who made the list, class, room, draft or challenge
    CO_TEACHER = auto()  # whom the class is shared with
    ADMINISTRATOR = auto()
    AT_THIS_COMPUTER = auto()  # whose browser runs beside the server


def open_to(*callers: Who) -> Callable[[_View], _View]:
    def declare(view: _View) -> _View:
        vars(view)["callers"] = frozenset(callers)
        return view

    return declare


def callers_of(endpoint: str | None) -> frozenset[Who]:
    return getattr(current_app.view_functions.get(endpoint or ""), "callers", frozenset())


def turn_others_away() -> None:
    callers = callers_of(request.endpoint)
    if callers == {Who.ADMINISTRATOR} and not is_administrator(current_player()):
        abort(404)
    if callers == {Who.ACCOUNT} and not current_account():
        abort(404)

"""Who may call a route. Each says so beside its address, with `@open_to`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from flask import abort, current_app, request

from app.services.school.permissions import is_administrator
from app.web.accounts.sessions import current_player

_View = TypeVar("_View")


class Who(Enum):
    ANYONE = auto()
    LINK_HOLDER = auto()
    ADMINISTRATOR = auto()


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

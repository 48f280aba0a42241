"""Around every request: refuse what the school has switched off, and clear away old data."""

from flask import Flask, Response, g, request, session

from app.clock import utc_now
from app.sentences import sentence
from app.services.accounts import sessions
from app.services.errors import Forbidden
from app.services.school import purge
from app.services.school.permissions import policy, require_teacher
from app.web.accounts.sessions import current_player, keep_waiting_guest
from app.web.live import wants_fragment
from app.web.logs import only_logging_outages
from app.web.turns import is_for_a_lesson

_SWITCH_OF_BLUEPRINT = {
    "winners": "public_names",
    "challenges": "challenges",
    "solver": "solver",
    "stump": "solver",
}
_TEACHERS_BLUEPRINTS = {"teach", "new_lists", "new_pupils"}


def set_up(app: Flask) -> None:
    app.before_request(_refuse_if_switched_off)
    app.after_request(_tidy_up)


def _refuse_if_switched_off() -> None:
    switch = _SWITCH_OF_BLUEPRINT.get(request.blueprint or "")
    if switch and not getattr(policy(), switch):
        raise Forbidden(sentence("This is switched off on this server."))
    # The services check this too, but only after the teacher has filled in the form.
    if request.blueprint in _TEACHERS_BLUEPRINTS and policy().staff_only:
        require_teacher(current_player())


def _tidy_up(response: Response) -> Response:
    if 400 <= response.status_code < 500 and "new_guest" in g:
        # Otherwise refused forms, sent without a cookie, would pile up players without limit.
        with only_logging_outages():
            sessions.forget_guest(g.new_guest)
        session.pop("token", None)
    elif response.status_code < 400 and request.blueprint and not wants_fragment():
        with only_logging_outages():
            _note_first_visit_of_the_day()
    return response


def _note_first_visit_of_the_day() -> None:
    """Once a day for each browser, records the visit and purges a little old data.

    The day is kept in the cookie, so later visits need no query. Changing it renews the cookie.
    """
    today = utc_now().toordinal()
    if "token" in session and session.get("day") != today:
        session["day"] = today
        if "new_guest" not in g and (player_id := current_player()):
            purge.note_visit(player_id)
        keep_waiting_guest()
        if not is_for_a_lesson(request.environ):  # every guess would wait for it
            purge.purge_a_little()

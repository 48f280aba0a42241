"""Around every request from a pinned tablet: with nobody's turn under way, it shows the names."""

from typing import NamedTuple

from flask import Flask, g, request, session
from werkzeug import Response

from app.sentences import sentence
from app.services.classes import cards
from app.services.errors import Forbidden
from app.services.tablets import pinning, turns
from app.storage.models import Tablet
from app.web import forms
from app.web.accounts import sessions
from app.web.accounts.sessions import current_player, ensure_player
from app.web.classes.shared_devices import note_hand_over
from app.web.live import wants_fragment
from app.web.translation import flash

_HAND_OVERS = {"cards.hand_over", "pupil.hand_over"}
_OPEN_BETWEEN_TURNS = {"tablet", "tablet_pinning", "languages"}
_PARTS_OF_PAGES = {None, "animals"}
# Signing in would leave a teacher's session here, and what is made here ends with the turn.
_NOT_FOR_PUPILS = {"accounts", "teach", "teacher_home", "new_lists", "new_pupils"}
_NOT_FOR_PUPILS |= {"access_requests", "invitations", "lti_entering", "openid", "password_links"}


class Turn(NamedTuple):
    """What the masthead shows. Plain values, since an error page may have no database."""

    player_id: int
    name: str  # empty until a name is tapped or a card is typed
    animal_number: int
    seconds_left: int


def set_up(app: Flask) -> None:
    app.before_request(_keep_to_turns)
    app.add_template_global(this_tablet)


def this_tablet() -> Tablet | None:
    tablet: Tablet | None = g.get("tablet")
    return tablet


def become_tablet(token: str) -> None:
    sessions.forget_everyone()
    session["tablet"], session.permanent = token, True


def stop_being_tablet() -> None:
    sessions.sign_out()
    flash(sentence("This tablet is no longer pinned to a class."))


def begin_turn(tablet: Tablet) -> int:
    end_turn(tablet)
    player_id = ensure_player()
    turns.begin(tablet, player_id)
    return player_id


def end_turn(tablet: Tablet) -> None:
    turns.end(tablet)
    g.pop("turn", None)
    if "token" in session:
        token = session["tablet"]
        sessions.sign_out()
        session["tablet"] = token
        note_hand_over()


def see_names() -> Response:
    return forms.see_other("tablet.names")


def _keep_to_turns() -> Response | None:
    if request.blueprint in _PARTS_OF_PAGES or "tablet" not in session:
        return None
    tablet = pinning.tablet_with(session["tablet"])
    if tablet is None:
        stop_being_tablet()
        return forms.see_other("home.show")
    g.tablet = tablet
    if _is_turn_over(tablet):
        end_turn(tablet)
    if tablet.player_id is None and request.endpoint == "join.form":
        begin_turn(tablet)  # for a card, or a room's code
    if tablet.player_id is None:
        return None if request.blueprint in _OPEN_BETWEEN_TURNS else see_names()
    if not _is_sent_by_the_page_itself():
        turns.note_touch(tablet)
    if not wants_fragment():
        g.turn = _describe_turn(tablet, tablet.player_id)
    if request.blueprint in _NOT_FOR_PUPILS:
        raise Forbidden(sessions.ONLY_FOR_PUPILS)
    return None


def _describe_turn(tablet: Tablet, player_id: int) -> Turn:
    pupil = cards.signed_in_pupil(player_id)
    name, animal_number = (pupil.label, pupil.animal_number) if pupil else ("", 0)
    return Turn(player_id, name, animal_number, turns.seconds_left(tablet))


def _is_turn_over(tablet: Tablet) -> bool:
    is_handed_over = request.endpoint in _HAND_OVERS
    return is_handed_over or current_player() != tablet.player_id or not turns.seconds_left(tablet)


def _is_sent_by_the_page_itself() -> bool:
    """Asking for news, with or without a script, is no sign that anyone is there."""
    asks_for_news = request.method == "GET" and (wants_fragment() or "following" in request.args)
    return asks_for_news or request.endpoint == "tablet.check_turn"

"""Every route is tried by six people, with real ids, and must let in just those whom it names."""

from unittest.mock import patch

import pytest
from sqlalchemy.orm import Session

from app.web.access import Who, callers_of
from tests.support.world import World, address_of

PEOPLE = {"stranger", "pupil", "other_teacher", "co_teacher", "owner", "administrator"}
LET_IN = {
    Who.ANYONE: PEOPLE,
    Who.LINK_HOLDER: PEOPLE,
    Who.ACCOUNT: PEOPLE - {"stranger", "pupil"},
    Who.TEACHER: PEOPLE,
    Who.PLAYER: {"pupil"},
    Who.PUPIL: {"pupil"},
    Who.OWNER: {"owner"},
    Who.CO_TEACHER: {"co_teacher"},
    Who.ADMINISTRATOR: {"administrator"},
    Who.AT_THIS_COMPUTER: set(),
}
FORM = {"list": "en-easy", "language": "en"}  # or a copy, or a voice, is a 404 to everyone


def declared(app, rule):
    """A view with two addresses names ANYONE or TEACHER only for the one with no id."""
    with app.app_context():
        callers = callers_of(rule.endpoint)
    if rule.arguments and len(callers) > 1:
        return callers - {Who.ANYONE, Who.TEACHER}
    return callers


def answer(visitor, rule, ids):
    """From another computer, and with nothing kept, so that the next person finds it the same."""
    client, cookie = visitor.app.test_client(), visitor.client.get_cookie("hangman")
    if cookie:
        client.set_cookie("hangman", cookie.value)
    client.environ_base["REMOTE_ADDR"] = "192.168.1.20"
    url = address_of(rule, ids)
    with (
        patch.object(Session, "commit", Session.flush),
        client.get(url) if "GET" in rule.methods else client.post(url, data=FORM) as response,
    ):
        return response


def is_turned_away(response, callers):
    """Someone who is not yet a pupil may be sent to join. Anyone else is told nothing."""
    return response.status_code == 404 or (callers == {Who.PUPIL} and response.location == "/join")


@pytest.fixture
def world(app, monkeypatch, tmp_path):
    monkeypatch.setattr("app.services.voice.fetching._fetch", lambda *_: None)
    monkeypatch.setitem(app.config, "DATA_DIR", tmp_path)
    # Wiping would wait for a commit that never comes.
    monkeypatch.setattr("app.storage.wiping.is_sqlite", lambda _: False)
    return World(app)


def test_every_route_says_who_may_call_it(app):
    assert [rule.endpoint for rule in app.url_map.iter_rules() if not declared(app, rule)] == []


def test_every_route_lets_in_those_whom_it_names_and_nobody_else(app, world):
    wrong = []
    for rule in app.url_map.iter_rules():
        callers, ids = declared(app, rule), world.ids_for(rule)
        answers = {name: answer(getattr(world, name), rule, ids) for name in PEOPLE}
        let_in = {name for name, it in answers.items() if not is_turned_away(it, callers)}
        if let_in != set().union(*(LET_IN[who] for who in callers)):
            wrong.append(f"{rule.endpoint} at {rule.rule} lets in {sorted(let_in)}")
    assert not wrong, "\n".join(wrong)


def test_a_teachers_route_can_be_kept_to_staff(app, visitor, set_policy):
    set_policy(staff_only=True)
    rules = [rule for rule in app.url_map.iter_rules() if Who.TEACHER in declared(app, rule)]
    assert {answer(visitor, rule, {}).status_code for rule in rules} == {403}

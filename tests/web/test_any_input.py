"""No input gives a 500. With TESTING on, an exception would reach the test."""

import io
import re
from urllib.parse import quote

import pytest
from flask import url_for
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from app.paths import TEMPLATES
from app.web.access import Who, callers_of
from tests.support.statements import recording_statements
from tests.support.world import World, address_of

AWKWARD = ["", " ", "\0", "-1", "9" * 5000, "1e3", "٣", "..", "%s", "{{7}}", "a\r\nb", "0001-01-01"]
SENSIBLE = ["on", "6", "en", "otter", "en-easy"]
VALUES = st.sampled_from(AWKWARD + SENSIBLE) | st.text(max_size=30) | st.binary(max_size=30)
# These end something that other routes need, so they are tried last, and in this order.
ENDINGS = ["pause", "resume", "reveal", "next", "close", "remove", "put-back", "clear", "code"]
ENDINGS += ["private", "sharing", "copying", "leave", "delete", "sign-out", "<token>"]


def field_names():
    markup = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    return sorted(set(re.findall(r'(?: name=|forms\.\w+\()"(\w+)"', markup)))


def in_a_safe_order(rule):
    """Harmless routes first, and a pupil's deletion before their class's."""
    action = rule.rule.rpartition("/")[2]
    is_ending = action in ENDINGS and "POST" in rule.methods
    return (1 + ENDINGS.index(action), -len(rule.rule)) if is_ending else (0, 0)


def someone_let_in(world, rule):
    with world.owner.app.app_context():
        callers = callers_of(rule.endpoint)
    if callers & {Who.PUPIL, Who.PLAYER}:
        return world.pupil
    return world.administrator if Who.ADMINISTRATOR in callers else world.owner


def send(visitor, rule, ids, body):
    url = address_of(rule, ids)
    if "GET" in rule.methods:
        response = visitor.client.get(url, query_string=body)
    else:
        form = "application/x-www-form-urlencoded"
        response = visitor.client.post(url, data=body, content_type=form)
    with response:
        response.get_data()  # a download is made as it is read
    assert response.status_code < 500
    return response.status_code


def test_every_route_answers_any_form_and_any_id(app, monkeypatch, tmp_path):
    # No voice is really fetched.
    monkeypatch.setattr("app.services.voice.fetching._fetch", lambda *_: None)
    monkeypatch.setitem(app.config, "DATA_DIR", tmp_path)
    rules = sorted(app.url_map.iter_rules(), key=in_a_safe_order)
    never_reached = {(rule.endpoint, rule.rule) for rule in rules}

    @settings(max_examples=4, phases=[Phase.explicit, Phase.generate])
    @example({"list": "en-easy", "language": "en"}, "x")  # or a copy, or a voice, is a 404
    @given(st.fixed_dictionaries({}, optional=dict.fromkeys(field_names(), VALUES)), VALUES)
    def try_every_route(fields, junk):
        world = World(app)
        body = "&".join(f"{name}={quote(value)}" for name, value in fields.items())
        for rule in rules:
            ids, visitor = world.ids_for(rule), someone_let_in(world, rule)
            # Only the last id is junk, so that the request gets as far as it.
            for name in re.findall(r"(\w+)>", rule.rule)[-1:]:
                send(visitor, rule, ids | {name: quote(junk)}, body)
            if send(visitor, rule, ids, body) != 404 and fields:
                never_reached.discard((rule.endpoint, rule.rule))

    try_every_route()
    assert never_reached == set()


@pytest.mark.parametrize(
    "content_type",
    ["application/json", "multipart/form-data", "multipart/form-data; boundary=x", "text/plain"],
)
def test_a_body_that_is_no_form_is_an_empty_form(visitor, content_type):
    response = visitor.client.post("/challenges", data=b"\xff\0--x", content_type=content_type)
    assert response.status_code == 422


def test_a_nul_in_an_address_is_a_404_and_never_reaches_the_database(app, visitor):
    visitor.play()
    with app.test_request_context():
        address = url_for("picture_clues.for_teacher", picture_id="a\0b")
    with recording_statements(app) as statements:
        assert visitor.get(address).status == 404
    assert [values for _, values in statements if "\\x00" in repr(values)] == []


def test_no_form_stores_a_nul_which_postgres_would_refuse(visitor):
    typed = {"word": "ot\0ter", "clue": "swi\0ms", "name": "Sa\0m", "title": "Po\0nd"}
    words = "ot\0ter - swi\0ms"
    assert visitor.play_word(typed["word"], clue=typed["clue"]).mask == "_____"
    assert visitor.register(typed["name"]).text("#account-link") == "Sam"
    for url, fields in [
        ("/lists/new", {"words": words}),
        ("/lists/new", {"file": (io.BytesIO(b"otter"), "po\0nd.txt")}),
        ("/rooms", {"mode": "race", "words": words}),
        ("/rooms", {"mode": "race", "words": "otter"}),
    ]:
        assert visitor.post(url, **typed, **fields).status in {200, 422}
    code = visitor.page.text("#room-code")
    assert visitor.post("/join", code=f"{code}\0", name=typed["name"]).status == 200

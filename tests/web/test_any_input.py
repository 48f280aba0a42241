"""No input gives a 500. With TESTING on, an exception would reach the test."""

import io
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.paths import TEMPLATES
from tests.support.school_class import SchoolClass

AWKWARD = ["", " ", "\0", "-1", "9" * 5000, "1e3", "٣", "..", "%s", "{{7}}", "a\r\nb", "0001-01-01"]
SENSIBLE = ["on", "6", "en", "otter", "en-easy"]
VALUES = st.sampled_from(AWKWARD + SENSIBLE) | st.text(max_size=30) | st.binary(max_size=30)


def field_names():
    markup = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    return sorted(set(re.findall(r'(?: name=|forms\.\w+\()"(\w+)"', markup)))


def real_ids(visitor):
    challenge_id = visitor.set_challenge("otter").rpartition("/")[2]
    school_class = SchoolClass(visitor, "4B", "Sam")
    return {
        "class_id": school_class.url[-16:],
        "member_id": school_class.pupil_page(0).path[-16:],
        "position": "0",
        "challenge_id": challenge_id,
        "list_id": visitor.make_list("otter").path[-16:],
        "draft_id": visitor.preview_list("otter - swims").path[-16:],
        "code": visitor.post("/rooms", mode="together", words="otter, vole").text("#room-code"),
        "length": "5",
        "game_id": visitor.play().path[-16:],
    }


@settings(max_examples=12)
@given(st.fixed_dictionaries({}, optional=dict.fromkeys(field_names(), VALUES)), VALUES)
def test_every_route_answers_any_form_and_any_id(app, visitor, fields, junk_id):
    known_ids = real_ids(visitor)
    body = "&".join(f"{name}={quote(value)}" for name, value in fields.items())
    # Deleting comes last, so that the other routes find their rows.
    for rule in sorted(app.url_map.iter_rules(), key=lambda it: "delete" in it.rule):
        for ids in (known_ids, {}):
            url = re.sub(
                r"<(?:\w+:)?(\w+)>",
                lambda part, ids=ids: ids.get(part[1]) or quote(junk_id),
                rule.rule,
            )
            for method in rule.methods & {"GET", "POST"}:
                response = visitor.client.open(
                    url,
                    method=method,
                    data=body,
                    query_string=body if method == "GET" else None,
                    content_type="application/x-www-form-urlencoded",
                )
                assert response.status_code < 500


@pytest.mark.parametrize(
    "content_type",
    ["application/json", "multipart/form-data", "multipart/form-data; boundary=x", "text/plain"],
)
def test_a_body_that_is_no_form_is_an_empty_form(visitor, content_type):
    response = visitor.client.post("/challenges", data=b"\xff\0--x", content_type=content_type)
    assert response.status_code == 422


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

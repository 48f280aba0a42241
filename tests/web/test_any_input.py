"""No input gives a 500. With TESTING on, an exception would reach the test."""

import io
import re
from urllib.parse import quote

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from app.paths import TEMPLATES
from app.services.media.list_words import word_key
from app.services.sheets.pictures import alias_of
from app.words.word_list import Entry
from tests.support.admin import with_account
from tests.support.lesson import Lesson
from tests.support.media import list_with_uploads
from tests.support.school_class import SchoolClass, new_teacher
from tests.support.tablets import pin_tablet

AWKWARD = ["", " ", "\0", "-1", "9" * 5000, "1e3", "٣", "..", "%s", "{{7}}", "a\r\nb", "0001-01-01"]
SENSIBLE = ["on", "6", "en", "otter", "en-easy"]
VALUES = st.sampled_from(AWKWARD + SENSIBLE) | st.text(max_size=30) | st.binary(max_size=30)
# These end something that other routes need, so they are tried last, and in this order.
ENDINGS = ["pause", "resume", "reveal", "next", "close", "remove", "put-back", "clear", "code"]
ENDINGS += ["private", "sharing", "copying", "leave", "delete", "sign-out", "<token>"]


def field_names():
    markup = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    return sorted(set(re.findall(r'(?: name=|forms\.\w+\()"(\w+)"', markup)))


class School:
    """One of everything that an address can name, all of it open to one teacher."""

    def __init__(self, app):
        self.teacher = teacher = with_account(app, role="administrator")
        school_class = SchoolClass(teacher, "4B", "Sam")
        school_class.share_with(new_teacher(app))
        self.school_class = school_class
        lesson = school_class.lesson("paced", spell="on").start()
        self.own_board = id_in(school_class.arrive(0, lesson, teacher).page, "#guess-form")
        teacher.win()
        lesson.join("Sam", ask="")
        self.together = Lesson(app, "together", teacher=teacher).start()
        self.shared_board = id_in(teacher.page, "#guess-form")
        roster = lesson.host_page("/pupils")
        self.ids = {
            "code": lesson.code,
            "seat_id": id_in(roster, "form.rename"),
            "request_id": id_in(roster, "form[id^=approve]"),
            "host_key": id_in(lesson.host_page("/private"), "#host-link"),
            "class_id": school_class.url[-16:],
            "pupil_id": school_class.pupil_page(0).path[-16:],
            "teacher_id": id_in(teacher.get(f"{school_class.url}/teachers"), "#remove-teacher-1"),
            "challenge_id": teacher.set_challenge("otter")[-16:],
            "list_id": list_with_uploads(teacher),
            "key": word_key(Entry("otter")),
            "practice_id": id_in(teacher.submit("#sharing"), "#practice-link"),
            "copy_id": id_in(teacher.submit("#copying"), "#copy-link"),
            "game_id": teacher.play().path[-16:],
            "fingerprint": teacher.page.soup.link["href"].split("/")[2],
            "filename": "js/board.js",
            "position": "0",
            "picture_id": "1F408",
            "length": "5",
            "drawing": "0",
            "kind": "missing-letters",
            "alias": alias_of("1F33B"),
            "page": "term",
            "image": "teach.png",
        }
        self.ids["token"] = self._password_token()
        room = teacher.post("/rooms", mode="race", list=self.ids["list_id"]).text("#room-code")
        board = teacher.post("/games", list=self.ids["list_id"], say="on").path[-16:]
        self.with_media = self.ids | {"code": room, "game_id": board}

    def ids_for(self, rule):
        if "draft_id" in rule.arguments:  # saving a draft uses it up
            draft = self.teacher.client.post("/lists/new", data={"words": "otter - swims"})
            return self.ids | {"draft_id": draft.location[-16:]}
        if "account_id" in rule.arguments:
            return {"account_id": with_account(self.teacher.app).account_id}
        if "invitation_id" in rule.arguments:
            return {
                "invitation_id": id_in(self.teacher.post("/admin/invitations"), "#invitation-1")
            }
        if "tablet_id" in rule.arguments:
            pin_tablet(self.school_class)
            tablets = self.teacher.get(f"{self.school_class.url}/tablets")
            return self.ids | {"tablet_id": id_in(tablets, "form[action$=unpin]")}
        if "share_key" in rule.arguments:
            return {"share_key": self.school_class.link_for_a_colleague()[-16:]}
        if rule.endpoint == "picker.practise_builtin":
            return {"list_id": "en-animals"}
        if rule.endpoint.startswith("spelling."):
            return {"game_id": self.own_board}
        if rule.endpoint.startswith(("picture_clues.", "sounds.")):
            return self.with_media
        if rule.endpoint.startswith("host."):
            return {"code": self.together.code, "game_id": self.shared_board}
        return self.ids

    def _password_token(self):
        page = self.teacher.post(f"{with_account(self.teacher.app).admin_url}/password-link")
        return page.one("#password-link")["href"].rpartition("/")[2]


def id_in(page, selector):
    element = page.one(selector)
    return re.findall("[0-9a-f]{16}", element.get("action") or element["href"])[-1]


def in_a_safe_order(rule):
    """Harmless routes first, and a pupil's deletion before their class's."""
    action = rule.rule.rpartition("/")[2]
    is_ending = action in ENDINGS and "POST" in rule.methods
    return (1 + ENDINGS.index(action), -len(rule.rule)) if is_ending else (0, 0)


def send(visitor, rule, ids, body):
    url = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: ids[part[1]], rule.rule)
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

    @settings(max_examples=6, phases=[Phase.explicit, Phase.generate])
    @example({"list": "en-easy", "language": "en"}, "x")  # or a copy, or a voice, is a 404
    @given(st.fixed_dictionaries({}, optional=dict.fromkeys(field_names(), VALUES)), VALUES)
    def try_every_route(fields, junk):
        school = School(app)
        body = "&".join(f"{name}={quote(value)}" for name, value in fields.items())
        for rule in rules:
            ids = school.ids_for(rule)
            # Only the last id is junk, so that the request gets as far as it.
            for name in re.findall(r"(\w+)>", rule.rule)[-1:]:
                send(school.teacher, rule, ids | {name: quote(junk)}, body)
            if send(school.teacher, rule, ids, body) != 404 and fields:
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

import math
from io import BytesIO

import pytest
from sqlalchemy import func, select

from app.addresses import NETWORK_PORT
from app.storage.database import db
from app.storage.models import GameRow, Pupil, RoomWord
from app.web import links
from app.words import codes
from tests.support.lesson import WORDS, Lesson


def test_a_clean_paste_opens_the_lobby_in_one_step_with_paced_offered_first(visitor):
    assert visitor.get("/teach").soup.select("[name=mode]")[0].has_attr("checked")
    page = visitor.submit("#new-room", words="otter\nheron", check="in-doubt")
    assert page.path == f"/rooms/{page.text('#room-code')}"


def test_a_doubtful_paste_goes_through_the_preview_and_keeps_its_settings(visitor, stranger):
    visitor.get("/teach")
    page = visitor.submit("#new-room", words="otter\n123", mode="race", lives="9", check="in-doubt")
    assert page.has("#set-aside")
    code = visitor.submit("#preview").text("#room-code")
    visitor.submit("#go")
    assert stranger.post("/join", code=code, name="Sam").one("#game")["data-lives"] == "9"
    assert visitor.reload().has("#blanks")


def test_a_script_gets_its_room_at_once_and_is_told_of_unused_lines(visitor):
    page = visitor.post("/rooms", mode="race", words="otter\nb_okonon")
    assert page.text(".notice") == "1 line could not be used: 2."
    assert "okonon" not in page.html


def test_a_file_and_a_built_in_list_make_rooms_too(visitor):
    visitor.get("/teach")
    assert visitor.submit("#new-room", file=(BytesIO(b"otter\nvole"), "a.txt")).has("#room-code")
    visitor.get("/teach")
    visitor.submit("#new-room", list="en-easy", mode="race", check="in-doubt")
    assert visitor.submit("#go").text("#word-number") == "Word 1 of 10"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"words": ""}, "box is empty"),
        ({"words": "123"}, "no letter to guess"),
        ({"mode": "chaos"}, "paced, race, together"),
        ({"timer": "2"}, "from 5 to 3,600"),
        ({"size_cap": "lots"}, "from 1 to 500"),
        ({"language": "xx"}, "no keyboard"),
        ({"list": "en-easy"}, "just one"),
    ],
)
def test_a_refused_room_names_the_cause_and_keeps_the_words(visitor, fields, cause):
    fields = {"mode": "race", "words": "otter"} | fields
    page = visitor.post("/rooms", **fields)
    assert (page.status, page.one("textarea").text.strip()) == (422, fields["words"])
    assert cause in page.text(".error")


def test_settings_reach_the_pupils_boards(app):
    cards = ["bokonon - a prophet", "karass - a team", "wampeter - a pivot"]
    settings = {
        "vowels": "on",
        "first_letter": "on",
        "clues": "never",
        "count": 2,
        "shuffle": "off",
    }
    lesson = Lesson(app, "paced", "Sam", words=cards, **settings).start()
    board = lesson.pupils[0].page
    assert (board.mask, board.has("#clue")) == ("b+_+_+_", False)
    assert [row["word"] for row in lesson.table()] == ["bokonon", "karass"]
    assert lesson.pupils[0].guess("b").wrong == 0


def test_editing_or_deleting_a_list_changes_no_room(app, visitor):
    list_path = visitor.make_list("\n".join(WORDS)).path
    lesson = Lesson(app, "race", "Sam", teacher=visitor, words=[], list=list_path[-16:]).start()
    visitor.get(list_path)
    visitor.submit("#edit-list", word=["vole"], clue=[""])
    visitor.submit("#delete-list")
    lesson.do("next")
    assert lesson.pupils[0].secret() == WORDS[1]
    assert [row["word"] for row in lesson.table()] == WORDS


def test_codes_have_30_random_bits_and_no_vowels_or_twins(monkeypatch):
    offered = []
    choose = codes.secrets.choice
    monkeypatch.setattr(codes.secrets, "choice", lambda pool: offered.append(0) or choose(pool))
    made = [codes.new_code(codes.ROOM_CODE_LENGTH) for _ in range(3000)]
    share_kept = len("".join(made)) / len(offered)
    assert math.log2(len(codes.SYMBOLS) ** codes.ROOM_CODE_LENGTH * share_kept) >= 30
    assert set("".join(made)).isdisjoint("AEIOUY01345BGLSZ")


def test_on_localhost_the_lobby_gives_the_networks_address_or_says_what_to_do(app, monkeypatch):
    lesson = Lesson(app, "race")
    assert "hangman serve --lan" in lesson.host_page().text("#unreachable")
    monkeypatch.setitem(app.config, NETWORK_PORT, 8000)
    monkeypatch.setattr(links, "network_address", lambda: "192.168.1.5")
    page = lesson.host_page()
    assert (page.text("#join-address"), page.has("svg.qr")) == ("192.168.1.5:8000/join", True)
    monkeypatch.setattr(links, "network_address", lambda: None)
    assert lesson.host_page().has("#unreachable")


def test_a_private_link_carries_the_room_until_it_is_renewed(app, stranger):
    lesson = Lesson(app, "race")
    link = lesson.host_page("/private").one("#host-link")["href"]
    assert link[-16:] not in lesson.host_page().html + lesson.host_page("/pupils").html
    stranger.get(link)
    assert stranger.submit("#carry").text("#room-code") == lesson.code
    assert lesson.host_page("/private").status == 200
    lesson.teacher.submit("#renew-link")
    assert stranger.get(lesson.url).status == stranger.get(link).status == 404


def test_rooms_follow_their_host_into_an_account(app, stranger):
    lesson = Lesson(app, "race", title="Monday")
    stranger.register("Lee")
    lesson.teacher.sign_in("Lee")
    assert stranger.get("/rooms").texts("#rooms .title") == ["Monday"]


def test_deleting_a_room_deletes_its_pupils_data(app):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.pupils[0].guess("o")
    lesson.do("delete")
    assert lesson.pupils[0].page.status == 404
    with app.app_context():
        for table in (Pupil, GameRow, RoomWord):
            assert db.session.scalar(select(func.count()).select_from(table)) == 0


@pytest.mark.parametrize("words", ["River animals\notter\nvole", "otter-swims\nvole-digs", "otter"])
def test_a_paste_that_may_have_been_misread_is_previewed(visitor, words):
    visitor.get("/teach")
    assert visitor.submit("#new-room", words=words, check="in-doubt").has("#preview")

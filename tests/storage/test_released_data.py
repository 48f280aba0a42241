"""A small school, stored through the forms at revision 0009, still reads as it did then.

Never edit or remake the dump. If a test here fails, users' games or marks would change.
"""

from datetime import UTC, datetime

import pytest

from tests.support.visitor import Visitor
from tests.support.word_table import words_in

RACE = "/rooms/JDWXDHP"
KIMS_CARD = "2D7F82WR"


@pytest.fixture
def app(start_on_released, clock):
    clock.set(datetime(2030, 1, 7, 12, tzinfo=UTC))
    return start_on_released("0009.sql")


@pytest.fixture
def teacher(visitor):
    visitor.sign_in("Teacher")
    return visitor


def lines_of(response):
    return response.data.decode("utf-8-sig").splitlines()


def test_games_keep_their_masks_misses_and_outcomes(teacher):
    expected = {
        "7f65f575bb6ce0a5": ("S___ß_", 1, "playing"),
        "576801979aabf6d4": ("__ ni__", 0, "playing"),
        "a7afb8deb6e4d2dc": ("_oe__ _’é_é", 1, "playing"),
        "156330a4998ec428": ("____k", 1, "playing"),
        "a06cab6cc4c090b1": ("_ά__ς", 0, "playing"),
        "0724c201da72a2b6": ("___ם", 0, "playing"),
        "2b2aef8c4518ef78": ("_tt__", 1, "playing"),
        "53aa37d1bfd1ade3": ("___e", 0, "lost"),
    }
    boards = {game_id: teacher.get(f"/games/{game_id}") for game_id in expected}
    assert {key: (it.mask, it.wrong, it.outcome) for key, it in boards.items()} == expected


def test_the_score_and_a_hints_cost_are_kept(teacher):
    board = teacher.get("/games/b57821853b120394")
    assert board.text(".lives") == "4 lives left"
    assert list(board.score.values()) == ["1", "0", "3", "1", "3.0", "4.0"]


def test_a_list_and_an_unsaved_preview_open(teacher):
    assert lines_of(teacher.client.get("/lists/05cab4be0f315b27.csv"))[1:] == [
        "der Bär,the bear",
        "die Straße,the street",
    ]
    assert words_in(teacher.get("/lists/new/40a6b3264001cc6e")) == ["le chien", "le chat"]


def test_a_races_report_and_marks_are_unchanged(teacher):
    assert lines_of(teacher.client.get(f"{RACE}/report.csv"))[1:] == [
        "Kim,otter,not started,0,,0,,",
        "Kim,vole,not started,0,,0,,",
        "Sam,otter,lost,2,q x,5,,",
        "Sam,vole,lost,0,,60,,",
        "Zoë,otter,won,1,z otter,5,oter,no",
        "Zoë,vole,lost,0,v,60,,",
    ]
    assert lines_of(teacher.client.get(f"{RACE}/marks.csv"))[1:] == [
        "Zoë,1,2,50,1,0,present,0",
        "Sam,0,2,0,2,0,present,0",
        "Kim,,2,,,,absent,",
    ]


def test_a_printed_card_resumes_its_homework(app):
    kim = Visitor(app)
    board = kim.post("/join", code=KIMS_CARD)
    assert (board.mask, board.wrong) == ("_a____", 1)
    assert kim.guess("badger").outcome == "won"

"""The ways in which a script may write a field."""

import pytest

from app.clock import utc_now


@pytest.mark.parametrize(
    ("typed", "is_on"),
    [(typed, True) for typed in ("on", "1", "true", "yes", " ON ", "True")]
    + [(typed, False) for typed in ("", " ", "off", "0", "no", "false")],
)
def test_a_switch(visitor, typed, is_on):
    visitor.post("/games", vowels=typed)
    assert visitor.get("/options").one("[name=vowels]").has_attr("checked") == is_on


@pytest.mark.parametrize(("typed", "lives"), [(" 9 ", "9"), ("+9", "9"), ("", "6"), (" ", "6")])
def test_a_number(visitor, typed, lives):
    assert visitor.post("/games", lives=typed).one("#game")["data-lives"] == lives


def test_an_empty_field_has_its_default_and_spaces_are_dropped(visitor):
    empty = dict.fromkeys(["list", "picture", "opponent", "clues", "count", "class"], " ")
    assert visitor.post("/games", **empty).outcome == "playing"
    assert visitor.post("/rooms", words="otter", mode=" race ", **empty).has("#room-code")


@pytest.mark.parametrize("way", ["%Y-%m-%d", "%Y%m%d", "%G-W%V-%u"])
def test_a_date(visitor, way):
    assert visitor.post("/daily", day=utc_now().strftime(way)).outcome == "playing"


@pytest.mark.parametrize(
    ("field", "typed", "error"),
    [
        ("mode", "quiz", "Mode must be one of: paced, race, together."),
        ("lives", "0", "Lives must be a whole number from 1 to 26."),
        ("timer", "soon", "The timer must be a whole number from 5 to 3,600."),
        ("timer", "9" * 200, "The timer must be a whole number from 5 to 3,600."),
    ],
)
def test_a_refusal_names_the_field_and_keeps_the_rest(visitor, field, typed, error):
    page = visitor.post("/rooms", words="otter", **{field: typed})
    assert (page.status, page.text(".error"), page.text("textarea")) == (422, error, "otter")


def test_spaces_around_a_password_are_part_of_it(visitor, stranger):
    visitor.register("Sam", " correct horse ")
    assert stranger.sign_in("Sam", "correct horse").status == 422
    assert stranger.sign_in(" Sam ", " correct horse ").status == 200

"""Words with alternatives and labels, stored at revision 0009, when all of a word was played.

Never edit or remake the dump. The masks here are the ones that version showed.
"""

from datetime import UTC, datetime

import pytest

from tests.support.databases import load_released
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


@pytest.fixture
def app(fresh_settings, start_app, clock):
    clock.set(datetime(2030, 5, 6, 12, tzinfo=UTC))
    load_released("0009-forms.sql", fresh_settings)
    return start_app({"TESTING": True, **fresh_settings})


def test_what_had_begun_keeps_its_rules_and_the_rest_takes_the_new_ones(app, visitor):
    visitor.sign_in("Teacher")
    expected = {
        "53319a6dbc13c13c": ("grey / gr_y", 0, "playing"),
        "fd2f23fe431dc2d9": ("___(_)", 1, "playing"),
        "06cbbd0784f0b794": ("schola _.", 0, "playing"),
        "d2c53a101256ba09": ("____", 1, "playing"),  # елка was wrong for ёлка
    }
    boards = {game_id: visitor.get(f"/games/{game_id}") for game_id in expected}
    assert {key: (it.mask, it.wrong, it.outcome) for key, it in boards.items()} == expected
    assert Visitor(app).accept("/c/d2a3c79ce600b2fe").mask == "____ / ____"

    race = Lesson.shown_on(visitor, visitor.get("/rooms/JT9VD8X"))
    assert race.results()["Ann", "ami(e)"] == "unfinished"
    latecomer = race.join("Ben")
    assert latecomer.page.mask == race.host_page().mask == "___(_)"
    race.do("next")
    assert latecomer.get(f"{race.url}/play").mask == "____ / ____"

    unstarted = Lesson.shown_on(visitor, visitor.get("/rooms/CP22J7C"))
    assert unstarted.start().host_page().mask == "___"

    assert visitor.post("/games", list="f5411af002b23186").mask == "______"
    assert visitor.guess("schola").text("#in-full") == "In full: schola f."

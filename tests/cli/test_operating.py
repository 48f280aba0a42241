import pytest
from click.testing import CliRunner

from app.cli import hangman
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


@pytest.fixture
def run(app, monkeypatch):
    monkeypatch.setattr("app.cli.operating.create_app", lambda: app)
    return lambda *arguments: CliRunner().invoke(hangman, arguments).output.strip()


def test_a_name_is_removed_wherever_it_is_public(app, visitor, run):
    visitor.play()
    visitor.win()
    visitor.post("/winners", name="Mean Name")
    setter = Visitor(app)
    visitor.accept(setter.set_challenge("otter"), name="mean name")
    assert run("remove", "name", "MEAN NAME") == "Removed the name from 2 places."
    assert "mean name" not in (visitor.get("/winners").html + setter.reload().html).lower()


def test_a_challenge_is_removed_with_the_boards_that_show_its_clue(visitor, stranger, run):
    link = visitor.set_challenge("otter", clue="Something unkind")
    stranger.accept(link)
    run("remove", "challenge", link)
    assert stranger.reload().status == stranger.get(link).status == 404


def test_a_room_and_an_account_are_removed(app, visitor, run):
    lesson = Lesson(app, "race")
    visitor.register("Lee")
    run("accounts", "staff", "lee")
    assert run("accounts", "list") == "Lee\tstaff"
    run("remove", "room", lesson.code.lower())
    run("remove", "account", "lee")
    assert (lesson.host_page().status, run("accounts", "list")) == (404, "")


@pytest.mark.parametrize("kind", ["name", "challenge", "room", "account"])
def test_something_that_is_not_there_names_the_data_folder(app, run, kind):
    assert f"(data folder {app.config['DATA_DIR']})." in run("remove", kind, "nothing")

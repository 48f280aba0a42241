import pytest
from click.testing import CliRunner

from app.cli import hangman
from app.storage.urls import name_of
from tests.support import forked
from tests.support.databases import every_row, fill
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor


@pytest.fixture
def run(app, app_settings, monkeypatch):
    monkeypatch.setenv("HANGMAN_DATA_DIR", str(app_settings["DATA_DIR"]))
    monkeypatch.setenv("HANGMAN_DATABASE_URL", app_settings["DATABASE_URL"] or "")
    return lambda *arguments: CliRunner().invoke(hangman, arguments).output.strip()


def test_a_name_is_removed_wherever_it_is_public(app, visitor, run):
    visitor.play()
    visitor.win()
    visitor.post("/winners", name="Mean Name")
    setter = Visitor(app)
    visitor.accept(setter.set_challenge("otter"), name="mean name")
    assert run("remove", "name", "MEAN NAME") == "Removed the name from 2 places."
    assert "mean name" not in (visitor.get("/winners").html + setter.reload().html).lower()


@pytest.mark.parametrize("what", ["challenge {}", "challenge {}?from=chat", "account lee"])
def test_a_challenge_is_removed_with_the_boards_that_show_its_clue(visitor, stranger, run, what):
    visitor.register("Lee")
    link = visitor.set_challenge("otter", clue="Something unkind")
    stranger.accept(link)
    run("remove", *what.format(link).split())
    assert stranger.reload().status == stranger.get(link).status == 404


def test_a_room_and_an_account_are_removed(app, visitor, run):
    lesson = Lesson(app, "race")
    visitor.register("Lee")
    run("accounts", "staff", "lee")
    assert run("accounts", "list") == "Lee\tstaff"
    run("remove", "room", lesson.code.lower())
    run("remove", "account", "lee")
    assert (lesson.host_page().status, run("accounts", "list")) == (404, "")


def test_the_first_administrator_is_made_by_a_command_which_is_logged(visitor, run):
    visitor.register("Lee")
    assert visitor.get("/admin").status == 404
    assert run("accounts", "admin", "lee") == "lee is now an administrator."
    run("accounts", "staff", "lee")
    assert run("accounts", "list") == "Lee\tstaff\tadministrator"
    page = visitor.get("/admin/log")
    assert page.texts(".what, .who") == ["Made Lee an administrator.", "Command line"]
    run("accounts", "admin", "lee", "--revoke")
    assert (visitor.get("/admin").status, run("accounts", "list")) == (404, "Lee\tstaff")


def test_a_command_makes_the_account_too_and_its_backup_shows(visitor, run, tmp_path):
    password = run("accounts", "admin", "IT", "--create").split()[1]
    assert "taken" in run("accounts", "admin", "it", "--create")
    visitor.sign_in("IT", password)
    assert visitor.get("/admin").has("#last-backup.caution")
    run("backup", str(tmp_path / "backup"))
    assert visitor.reload().text("#last-backup").startswith("The last was made")


@pytest.mark.parametrize("kind", ["name", "challenge", "room", "account"])
def test_something_that_is_not_there_names_the_database(app, run, kind):
    database = name_of(app.config["SQLALCHEMY_DATABASE_URI"])
    assert f"(database {database})." in run("remove", kind, "nothing")


def test_a_mistyped_folder_gets_no_database_that_a_backup_could_take_for_the_school(tmp_path):
    refused = forked.hangman("accounts", "list", HANGMAN_DATA_DIR=str(tmp_path))
    assert (refused.returncode, list(tmp_path.glob("*.sqlite3"))) == (2, [])
    assert refused.stderr.startswith("There is no database at")


def test_an_older_database_is_not_upgraded_under_its_server(tmp_path):
    before = fill({"DATA_DIR": tmp_path}, "0006")
    refused = forked.hangman("accounts", "list", HANGMAN_DATA_DIR=str(tmp_path))
    assert "restart the server" in refused.stderr
    assert every_row({"DATA_DIR": tmp_path}) == before


def test_a_database_that_cannot_be_used_gets_one_sentence(tmp_path):
    (tmp_path / "hangman.sqlite3").write_text("Not a database. " * 100)
    refused = forked.hangman("remove", "room", "ABC", HANGMAN_DATA_DIR=str(tmp_path))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "not a database" in refused.stderr

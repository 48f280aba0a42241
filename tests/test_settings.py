import os
import runpy

import pytest

from app import settings
from app.policy import load_policy
from app.settings import SetupError, load_settings
from tests.support.command import ROOT
from tests.support.databases import fill


def test_with_no_settings_everything_is_in_the_users_data_folder(tmp_path, monkeypatch, start_app):
    folder = tmp_path / "odd name? 100% é"
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: folder)
    start_app()
    assert {"hangman.sqlite3", "secret-key"} <= {path.name for path in folder.iterdir()}
    assert os.name == "nt" or (folder / "secret-key").stat().st_mode & 0o077 == 0


def test_each_install_keeps_a_secret_of_its_own(tmp_path):
    first, again, other = (load_settings({"DATA_DIR": tmp_path / name}) for name in "aab")
    assert first.secret_key == again.secret_key != other.secret_key


def test_a_given_setting_wins_over_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("HANGMAN_SECRET_KEY", "123")
    assert (load_settings({}).data_dir, load_settings({}).secret_key) == (tmp_path, "123")
    assert load_settings({"SECRET_KEY": "given"}).secret_key == "given"


def test_a_relative_sqlite_path_is_inside_the_data_folder(tmp_path, start_app):
    start_app({"DATA_DIR": tmp_path, "DATABASE_URL": "sqlite:///other.db"})
    assert (tmp_path / "other.db").exists()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("nonsense", "not a database URL"),
        ("wizard://x", "no driver"),
        ("sqlite://host/file.db", "does not belong"),
        ("sqlite:///secret-key", "not a database"),
        ("sqlite:///no/such/folder.db", "unable to open"),
    ],
)
def test_a_bad_database_is_named(tmp_path, start_app, url, cause):
    with pytest.raises(SetupError, match=cause):
        start_app({"DATA_DIR": tmp_path, "DATABASE_URL": url})


def test_a_read_only_database_is_refused_at_start(tmp_path, start_app):
    fill({"DATA_DIR": tmp_path})
    # Root ignores permissions, but SQLite will write to no file whose header claims a later format.
    with (tmp_path / "hangman.sqlite3").open("rb+") as file:
        file.seek(18)
        file.write(b"\3")
    with pytest.raises(SetupError, match="readonly"):
        start_app({"DATA_DIR": tmp_path})


def test_a_switch_that_is_neither_on_nor_off_is_named(tmp_path):
    with pytest.raises(SetupError, match="HANGMAN_BEHIND_PROXY is 'nginx'"):
        load_settings({"DATA_DIR": tmp_path, "BEHIND_PROXY": "nginx"})


def test_a_switch_given_as_false_wins_over_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_BEHIND_PROXY", "on")
    assert load_settings({"DATA_DIR": tmp_path}).behind_proxy
    assert not load_settings({"DATA_DIR": tmp_path, "BEHIND_PROXY": False}).behind_proxy


def test_a_wsgi_server_is_told_of_a_bad_setting_in_one_sentence(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HANGMAN_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("HANGMAN_GALLOWS", "maybe")
    with pytest.raises(SystemExit) as stopped:
        runpy.run_path(ROOT / "wsgi.py")
    assert stopped.value.code == 4
    assert capsys.readouterr().err == "HANGMAN_GALLOWS is 'maybe'; set it to on or off.\n"


def test_an_empty_switch_leaves_the_choice_to_the_environment(monkeypatch):
    monkeypatch.setenv("HANGMAN_GALLOWS", "off")
    assert not load_policy({"GALLOWS": ""}).gallows


def test_a_misspelt_setting_is_pointed_out(tmp_path, monkeypatch, start_app, caplog):
    monkeypatch.setenv("HANGMAN_STAFFONLY", "on")
    monkeypatch.setenv("HANGMAN_BEHIND_PROXY", "on ")
    start_app({"DATA_DIR": tmp_path})
    assert caplog.messages == [
        "HANGMAN_STAFFONLY is not a setting; did you mean HANGMAN_STAFF_ONLY?"
    ]

"""A database that the server has left behind, and old files in backups/."""

import os
import time

import pytest

from app.settings import load_settings
from app.storage.upkeep.backups import back_up
from tests.support.forked import hangman

DAY = 24 * 3600


def test_commands_warn_when_the_servers_database_url_is_not_set(tmp_path, start_app, postgres):
    def warning_of(*command, **environment):
        result = hangman(*command, HANGMAN_DATA_DIR=str(tmp_path), **environment)
        assert result.returncode == 0
        return result.stderr

    backup = ("backup", str(tmp_path / "monday"))
    url = postgres.new_database().replace("hangman@", "hangman:sesame@")
    start_app({"DATA_DIR": tmp_path})
    start_app({"DATA_DIR": tmp_path, "DATABASE_URL": url})
    for command in (backup, ("accounts", "list")):
        assert f"last ran on {url.replace('sesame', '***')}" in warning_of(*command)
    assert warning_of(*backup, HANGMAN_DATABASE_URL=url) == ""
    start_app({"DATA_DIR": tmp_path})
    assert warning_of(*backup) == ""


@pytest.mark.parametrize("occasion", ["start", "backup"])
def test_old_automatic_copies_are_pruned_and_nothing_else(tmp_path, start_app, caplog, occasion):
    settings, folder = {"DATA_DIR": tmp_path}, tmp_path / "backups"
    start_app(settings)
    old = {"before-upgrade-from-0003.sqlite3": 91, "before-restore-1.sqlite3": 91}
    kept = {"before-upgrade-from-0009.sqlite3": 89, "my-own.sqlite3": 900}
    damaged = folder / "before-restore-2.damaged"
    damaged.mkdir(parents=True)
    (damaged / "hangman.sqlite3").touch()
    for name, days in (old | kept | {damaged.name: 91}).items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * DAY,) * 2)
    if occasion == "start":
        start_app(settings)
    else:
        back_up(load_settings(settings), tmp_path / "monday")
    assert {path.name for path in folder.iterdir()} == set(kept)
    assert caplog.text.count("over 90 days old") == 3

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from app.settings import SetupError, load_settings
from app.storage.upkeep.backups import back_up
from app.storage.upkeep.files import uri_of
from app.storage.upkeep.migrating import known_revisions
from app.storage.upkeep.restoring import restore_backup
from tests.support.databases import connection_to, environment_of, every_row, fill
from tests.support.forked import hangman, serving
from tests.support.remote import Remote
from tests.support.visitor import Visitor


@pytest.fixture
def school(tmp_path):
    settings = {"DATA_DIR": tmp_path / "school"}
    fill(settings)
    return settings


@pytest.fixture
def backup(school, tmp_path):
    back_up(load_settings(school), tmp_path / "monday? 100%.sqlite3")
    return tmp_path / "monday? 100%.sqlite3"


def change(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(sql)


def overwrite(file, start, length):
    with file.open("rb+") as opened:
        opened.seek(start)
        opened.write(b"\xff" * length)


def contents_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_live_backup_carries_a_guests_game_to_another_computer(fresh_settings, tmp_path):
    environment, file = environment_of(fresh_settings), str(tmp_path / "backup")
    with serving(fresh_settings["DATA_DIR"], **environment) as url:
        servers = Remote(url)
        visitor = Visitor(servers)
        visitor.play_word("otter")
        visitor.guess("t")
        assert "(accounts: 0, games: 1, rooms: 0)" in hangman("backup", file, **environment).stdout
        assert visitor.guess("o").mask == "ott__"
    assert hangman("restore", file, HANGMAN_DATA_DIR=str(tmp_path / "new")).returncode == 0
    with serving(tmp_path / "new") as url:
        servers.urls = [url]
        assert visitor.reload().mask == "_tt__"


def test_a_backup_is_one_private_file(backup):
    assert sorted(it.name for it in backup.parent.iterdir()) == [backup.name, "school"]
    assert os.name == "nt" or backup.stat().st_mode & 0o077 == 0


def test_a_backup_neither_waits_for_a_writer_nor_sees_its_unfinished_work(fresh_settings, tmp_path):
    before = fill(fresh_settings)
    with connection_to(fresh_settings) as writer:
        writer.exec_driver_sql("DELETE FROM players")
        back_up(load_settings(fresh_settings), tmp_path / "backup")
    restore_backup(load_settings({"DATA_DIR": tmp_path / "new"}), tmp_path / "backup")
    assert every_row({"DATA_DIR": tmp_path / "new"}) == before


def test_a_backup_replaces_an_earlier_one_and_nothing_else(school, backup):
    earlier = backup.read_bytes()
    change(school["DATA_DIR"] / "hangman.sqlite3", "DELETE FROM games")
    back_up(load_settings(school), backup)
    assert backup.read_bytes() != earlier
    for name in ("hangman.sqlite3", "secret-key"):
        with pytest.raises(SetupError, match="is not a backup"):
            back_up(load_settings(school), school["DATA_DIR"] / name)


def test_a_damaged_database_does_not_replace_a_good_backup(school, backup):
    good = backup.read_bytes()
    overwrite(school["DATA_DIR"] / "hangman.sqlite3", 3 * 4096, 4096)
    with pytest.raises(SetupError, match="Cannot back up"):
        back_up(load_settings(school), backup)
    assert backup.read_bytes() == good


def test_a_backup_of_the_wrong_folder_or_to_a_missing_one_is_refused(school, tmp_path):
    with pytest.raises(SetupError, match="no database at"):
        back_up(load_settings({"DATA_DIR": tmp_path / "typo"}), tmp_path / "backup")
    with pytest.raises(SetupError, match="Cannot back up"):
        back_up(load_settings(school), tmp_path / "unplugged/backup")


def test_a_restore_can_be_undone_secret_and_all(backup, school, tmp_path):
    other = {"DATA_DIR": tmp_path / "other"}
    own_rows, own_secret = fill(other, known_revisions()[0]), load_settings(other).secret_key
    kept = restore_backup(load_settings(other), backup)
    assert every_row(other) == every_row(school)
    assert load_settings(other).secret_key == load_settings(school).secret_key
    restore_backup(load_settings(other), kept)
    assert (every_row(other), load_settings(other).secret_key) == (own_rows, own_secret)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("otter\nvole\n" * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "malformed|damaged"),
        (lambda file: overwrite(file, 3 * 4096, 4096), "malformed|damaged"),
        (lambda file: change(file, "DROP TABLE games"), "not a backup"),
        (lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
    ids=["text", "empty", "cut short", "damaged", "another program's", "newer"],
)
def test_a_bad_file_is_refused_and_changes_nothing(school, backup, spoil, cause):
    spoil(backup)
    before = contents_of(school["DATA_DIR"])
    with pytest.raises(SetupError, match=cause):
        restore_backup(load_settings(school), backup)
    assert contents_of(school["DATA_DIR"]) == before


def test_a_restore_waits_for_the_server_to_stop_and_leaves_none_of_its_moves(school, backup):
    monday = every_row(school)
    with serving(school["DATA_DIR"]) as url:
        result = hangman("restore", str(backup), **environment_of(school))
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert "stop the server" in result.stderr
        assert Visitor(Remote(url)).play().outcome == "playing"
    assert (school["DATA_DIR"] / "hangman.sqlite3-wal").stat().st_size > 0
    kept = restore_backup(load_settings(school), backup)
    assert every_row(school) == monday
    assert len(every_row(school | {"DATABASE_URL": f"sqlite:///{kept}"})["games"]) == 4


@pytest.mark.parametrize("start", [0, 3 * 4096], ids=["its header", "a table"])
def test_a_damaged_database_is_replaced_and_kept_as_it_was(school, backup, start):
    monday, database = every_row(school), school["DATA_DIR"] / "hangman.sqlite3"
    overwrite(database, start, 4096)
    damaged = database.read_bytes()
    kept = restore_backup(load_settings(school), backup)
    assert (every_row(school), (kept / database.name).read_bytes()) == (monday, damaged)


def test_a_plain_copy_of_a_database_is_restored_with_the_secret_left_alone(school, tmp_path):
    copy = shutil.copy(school["DATA_DIR"] / "hangman.sqlite3", tmp_path / "copy")
    new = {"DATA_DIR": tmp_path / "new"}
    secret = load_settings(new).secret_key
    restore_backup(load_settings(new), copy)
    assert (every_row(new), load_settings(new).secret_key) == (every_row(school), secret)


@pytest.fixture
def on_postgres(postgres, tmp_path):
    return {"DATA_DIR": tmp_path / "district", "DATABASE_URL": postgres.new_database()}


def test_a_restore_fills_an_empty_postgres_secret_and_all(school, backup, on_postgres):
    assert restore_backup(load_settings(on_postgres), backup) is None
    assert every_row(on_postgres) == every_row(school)
    assert load_settings(on_postgres).secret_key == load_settings(school).secret_key


def test_a_restore_into_postgres_can_be_undone_and_spares_other_tables(school, backup, on_postgres):
    fill(on_postgres, known_revisions()[0])
    with connection_to(on_postgres) as connection:
        connection.exec_driver_sql("CREATE TABLE dinners AS SELECT 1 AS id")
    before = every_row(on_postgres)
    kept = restore_backup(load_settings(on_postgres), backup)
    assert every_row(on_postgres) == every_row(school) | {"dinners": before["dinners"]}
    restore_backup(load_settings(on_postgres), kept)
    assert every_row(on_postgres) == before


def test_a_refused_restore_leaves_postgres_as_it_was(backup, on_postgres):
    rows, settings = fill(on_postgres, known_revisions()[0]), load_settings(on_postgres)
    with connection_to(on_postgres), pytest.raises(SetupError, match="stop every server"):
        restore_backup(settings, backup)
    change(backup, "UPDATE games SET lives = 9000000000 WHERE id = 3")
    with pytest.raises(SetupError, match="out of range"):
        restore_backup(settings, backup)
    assert (every_row(on_postgres), load_settings(on_postgres)) == (rows, settings)


def test_a_restore_by_root_leaves_everything_to_the_folders_owner(school, backup, monkeypatch):
    folder, given = school["DATA_DIR"], {}
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(os, "chown", lambda it, *ids, **_: given.update({it: ids}), raising=False)
    restore_backup(load_settings(school), backup)
    assert given == dict.fromkeys(folder.rglob("*"), (folder.stat().st_uid, folder.stat().st_gid))


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PureWindowsPath(r"\\server\staff\día #1.db"), "file:////server/staff/d%C3%ADa%20%231.db"),
        (PureWindowsPath(r"C:\Backups\monday.db"), "file:///C:/Backups/monday.db"),
        (PurePosixPath("/media/usb/100%?"), "file:///media/usb/100%25%3F"),
    ],
)
def test_a_network_drives_server_is_not_the_uris_host(file, uri):
    assert uri_of(file) == uri

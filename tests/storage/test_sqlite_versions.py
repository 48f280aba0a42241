import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from app.settings import SetupError
from app.storage.database import db, transaction
from app.storage.upkeep import files
from app.storage.upkeep.sqlite_versions import has_wal_reset_bug

MEGABYTE = 2**20


@pytest.fixture
def write_megabytes(tmp_path, start_app, monkeypatch):
    """On a SQLite that has the bug, one transaction for each."""
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    app = start_app({"DATA_DIR": tmp_path})

    def write(count):
        for _ in range(count):
            with app.app_context(), transaction():
                db.session.execute(text("CREATE TABLE IF NOT EXISTS filler (bytes)"))
                db.session.execute(text(f"INSERT INTO filler VALUES (zeroblob({MEGABYTE}))"))

    return write


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, start_app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SetupError, match=r"SQLite 3\.34\.1, and hangman needs 3\.35 or later"):
        start_app({"DATA_DIR": tmp_path})
    assert not (tmp_path / "hangman.sqlite3").exists()


def test_which_versions_have_the_wal_reset_bug():
    with_it = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 0), (3, 51, 2)]
    without = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert list(filter(has_wal_reset_bug, with_it + without)) == with_it


def test_the_wal_file_stays_small(write_megabytes, tmp_path):
    write_megabytes(20)
    assert (tmp_path / "hangman.sqlite3-wal").stat().st_size < 6 * MEGABYTE


def test_every_checkpoint_keeps_writers_out(write_megabytes, tmp_path, monkeypatch):
    database, attempts = tmp_path / "hangman.sqlite3", []

    def fail_after_trying_to_write(_file):
        with closing(sqlite3.connect(database, timeout=0)) as writer:
            with pytest.raises(sqlite3.OperationalError, match="locked") as refusal:
                writer.execute("BEGIN IMMEDIATE")
            attempts.append(refusal)
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(files, "open_to_write", fail_after_trying_to_write)
    write_megabytes(8)
    # Ours have all failed, so a database that had grown would show that SQLite ran its own.
    assert (len(attempts) > 1, database.stat().st_size < MEGABYTE) == (True, True)

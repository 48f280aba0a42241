import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.paths import MIGRATIONS
from app.settings import SetupError
from app.storage.database import db
from app.storage.upkeep import migrating
from tests.support.command import ROOT
from tests.support.visitor import Visitor


def query(folder, sql):
    with closing(sqlite3.connect(folder / "hangman.sqlite3")) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(*statements):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        head = ScriptDirectory(str(folder)).get_current_head()
        (folder / "versions/next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', {head!r}\n"
            "def upgrade():\n" + "".join(f"    {line}\n" for line in statements)
        )
        monkeypatch.setattr(migrating, "MIGRATIONS", folder)

    return add


def test_the_migrations_build_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []


def test_workers_that_start_together_share_one_database_and_one_secret(tmp_path):
    script = "import sys, app; print(app.create_app({'DATA_DIR': sys.argv[1]}).secret_key)"
    workers = [
        subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=ROOT, stdout=subprocess.PIPE)
        for _ in range(3)
    ]
    secrets = {worker.communicate(timeout=120)[0] for worker in workers}
    assert [worker.returncode for worker in workers] == [0] * 3
    assert len(secrets) == 1


def test_rebuilding_a_parent_table_keeps_its_children(tmp_path, start_app, add_migration):
    visitor = Visitor(start_app({"DATA_DIR": tmp_path}))
    board = visitor.play()
    add_migration("with op.batch_alter_table('players', recreate='always'): pass")
    upgraded = start_app({"DATA_DIR": tmp_path})
    assert query(tmp_path, "SELECT * FROM alembic_version") == [("next",)]
    assert visitor.in_another_tab(upgraded).get(board.path).mask == board.mask


def test_a_migration_that_orphans_rows_is_undone_whole(tmp_path, start_app, add_migration):
    Visitor(start_app({"DATA_DIR": tmp_path})).play()
    add_migration("op.execute('CREATE TABLE half_done (a)')", "op.execute('DELETE FROM players')")
    with pytest.raises(SetupError, match="upgrade was undone"):
        start_app({"DATA_DIR": tmp_path})
    assert query(tmp_path, "SELECT count(*) FROM players") == [(1,)]
    assert query(tmp_path, "SELECT * FROM sqlite_master WHERE name = 'half_done'") == []

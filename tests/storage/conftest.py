import shutil

import pytest

from app.storage.database import db
from tests.support.databases import load_released


@pytest.fixture(scope="session")
def upgraded_dumps():
    return {}


@pytest.fixture
def start_on_released(request, fresh_settings, start_app, upgraded_dumps, tmp_path):
    """Starts an app on a dump of the released version. Each is upgraded once, and then copied."""

    def start(dump):
        key = dump, bool(fresh_settings["DATABASE_URL"])
        if key not in upgraded_dumps:
            load_released(dump, fresh_settings)
            with start_app(fresh_settings).app_context():
                db.engine.dispose()
            upgraded_dumps[key] = fresh_settings
        original = upgraded_dumps[key]
        copy = {"DATA_DIR": shutil.copytree(original["DATA_DIR"], tmp_path / "copy")}
        if name := original["DATABASE_URL"].rpartition("/")[2]:
            cluster = request.getfixturevalue("postgres")
            copy["DATABASE_URL"] = cluster.new_database(f"TEMPLATE {name}")
        return start_app({"TESTING": True, **copy})

    return start

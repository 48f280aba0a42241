import gc
import importlib
import os
import pkgutil

import pytest
from hypothesis import HealthCheck, settings

from app import __path__ as app_path
from app import create_app
from app.policy import Policy
from app.storage.database import db
from tests.support.clock import Clock
from tests.support.postgres import Cluster, why_unavailable
from tests.support.shortcuts import COMPILED_TEMPLATES, take_shortcuts
from tests.support.visitor import Visitor

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of loaded modules, so what ran before would change them.
for module in pkgutil.walk_packages(app_path, "app."):
    # The script that rebuilds the word lists needs an extra that the tests do without.
    if not module.name.startswith(("app.__main__", "app.words.from_wordfreq.")):
        importlib.import_module(module.name)

# Tests that release dozens of threads at once must not depend on this computer's speed.
PATIENT_LOCKS = ("app.storage.database.LOCK_WAIT_SECONDS", 60)

# A developer's own settings must never point the tests at real data.
for name in [name for name in os.environ if name.startswith("HANGMAN_")]:
    del os.environ[name]
# Container images set this, and then each command that a test runs compiles the whole app again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


# Left out by --quick: they start browsers, servers or databases, or walk through the whole site.
SLOW = (
    "tests/browser/",
    "tests/cli/test_serve",
    "tests/durability/",
    "tests/storage/",
    "tests/web/rooms/any_lesson/",
    "tests/web/test_any_input.py",
    "tests/web/test_field_sizes.py",
    "tests/web/test_who_may_call.py",
    "tests/web/translation/test_every_page.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")
    parser.addoption("--database-url", help="use this database, and EMPTY it, instead of SQLite")
    parser.addoption(
        "--lag",
        default="0",
        metavar="MS,MS,...",
        help="delay the requests of each test's first browser, second, and so on; the last repeats",
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because browser and server tests spend half their time waiting."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [it for it in items if not _is_slow(it)]


def _is_slow(item):
    return item.nodeid.startswith(SLOW) or item.get_closest_marker("long")


def pytest_collection_finish():
    # Parsed pages make so many objects that the collector would walk everything again and again.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def shortcuts(request, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    compiled = (own.parent if hasattr(request.config, "workerinput") else own) / "templates"
    compiled.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(COMPILED_TEMPLATES, str(compiled))
        take_shortcuts(patch)
        yield


@pytest.fixture(scope="session")
def postgres():
    if reason := why_unavailable():
        pytest.skip(reason)
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def fresh_settings(request, tmp_path):
    """Settings for an empty database of each kind in turn."""
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else ""
    return {"DATA_DIR": tmp_path / "data", "DATABASE_URL": url}


@pytest.fixture(scope="session")
def app_settings(request, tmp_path_factory):
    url = request.config.getoption("database_url")
    if request.config.getoption("postgres"):
        url = request.getfixturevalue("postgres").new_database()
    return {"TESTING": True, "DATA_DIR": tmp_path_factory.mktemp("data"), "DATABASE_URL": url}


@pytest.fixture(scope="session")
def shared_app(app_settings):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(*PATIENT_LOCKS)
        app = create_app(app_settings)
    yield app
    _disconnect(app)


@pytest.fixture
def app(shared_app, monkeypatch):
    """One app for the whole run, since starting one is slow, but emptied for each test."""
    monkeypatch.setattr(*PATIENT_LOCKS)  # each new connection to PostgreSQL reads it
    # Its thread would outlive the test. Those that want grades sent ask for a round themselves.
    monkeypatch.setattr(shared_app.extensions["grade_sender"], "start", lambda: None)
    with shared_app.app_context():
        for table in reversed(db.metadata.sorted_tables):
            db.session.execute(table.delete())
        db.session.commit()
    return shared_app


@pytest.fixture
def start_app():
    """`create_app`, for tests that need one of their own."""
    started = []

    def start(given=None):
        started.append(create_app(given))
        return started[-1]

    yield start
    for app in started:
        _disconnect(app)


@pytest.fixture
def set_policy(app, monkeypatch):
    return lambda **choices: monkeypatch.setitem(app.extensions, "policy", Policy(**choices))


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("app.clock.time", clock)
    return clock


@pytest.fixture
def pause_after_every_item(monkeypatch):
    monkeypatch.setattr("app.pauses._SECONDS_BETWEEN_PAUSES", -1)


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def stranger(app):
    return Visitor(app)


def _disconnect(app):
    app.extensions["grade_sender"].stop()
    with app.app_context():
        db.engine.dispose()

"""Connecting to PostgreSQL."""

import sys

import pytest

from app.settings import SetupError
from tests.support.visitor import Visitor


@pytest.fixture
def start_on(start_app, tmp_path):
    return lambda url: start_app({"DATA_DIR": tmp_path, "DATABASE_URL": url})


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_spelling_of_the_url_works(postgres, start_on, scheme):
    url = postgres.new_database().replace("postgresql", scheme) + "?connect_timeout=20"
    assert Visitor(start_on(url)).play().outcome == "playing"


def test_a_database_with_no_encoding_holds_greek(postgres, start_on):
    app = start_on(postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0"))
    visitor = Visitor(app)
    visitor.play_word("γάτα")
    assert visitor.guess("α").mask == "_ά_α"


def test_a_database_that_cannot_hold_greek_is_refused(postgres, start_on):
    with pytest.raises(SetupError, match="encoding UTF8"):
        start_on(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_missing_database_is_named_without_its_password(postgres, start_on):
    url = postgres.url("missing").replace("@", ":hunter2@") + "?password=hunter2"
    with pytest.raises(SetupError, match='"missing" does not exist') as refusal:
        start_on(url)
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_driver_says_what_to_install(start_on, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SetupError, match="pip install"):
        start_on("postgresql://127.0.0.1/school")

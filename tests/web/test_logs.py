"""Logs name the problem, and nobody's words, names, addresses or private links."""

import pytest
from sqlalchemy import insert, select

from app.storage.database import db
from app.storage.models import Account


@pytest.fixture
def app(fresh_settings, start_app):
    """Without TESTING, so that Flask logs an exception instead of raising it."""
    return start_app(fresh_settings)


def break_guessing(monkeypatch, fault):
    monkeypatch.setattr(
        "app.services.play.moves.guess", lambda _player, _game, move: fault(move.typed)
    )


def fail_twice(typed):
    try:
        int(typed)
    except ValueError as error:
        raise KeyError(typed) from error


def register_again(_):
    account = db.session.execute(select(Account.__table__)).one()
    db.session.execute(insert(Account), account._asdict() | {"name_key": None})


def test_a_bug_is_logged_by_route_kind_and_place(visitor, monkeypatch, caplog):
    game_id = visitor.play_word("wampeter").path[-16:]
    break_guessing(monkeypatch, fail_twice)
    assert visitor.guess("wampeter").status == 500
    for told in ("POST /games/<id:game_id>/guess", "ValueError", "KeyError", "in fail_twice"):
        assert told in caplog.text
    assert [private for private in (game_id, "wampeter") if private in caplog.text] == []


def test_a_row_that_the_database_quotes_is_not_logged(visitor, monkeypatch, caplog):
    visitor.register("Ms Hoenikker")
    visitor.play()
    break_guessing(monkeypatch, register_again)
    assert visitor.guess("a").status == 500
    assert ("IntegrityError" in caplog.text, "Hoenikker" in caplog.text) == (True, False)

"""Logs name the problem, and nobody's words, names, addresses or private links."""

import logging
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert, select
from waitress.server import create_server

from app.storage.database import db
from app.storage.models import Account
from tests.support.remote import Remote


@pytest.fixture
def app(fresh_settings, start_app):
    """Without TESTING, so that Flask logs an exception instead of raising it."""
    return start_app(fresh_settings)


def break_guessing(monkeypatch, fault):
    monkeypatch.setattr("app.services.play.moves.guess", lambda _player, _game, typed: fault(typed))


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


@pytest.mark.parametrize("fresh_settings", ["sqlite"], indirect=True)
def test_what_escapes_to_waitress_is_logged_without_its_path(app, monkeypatch, caplog):
    def serve_one_request():
        while not reply.done():
            server.asyncore.loop(timeout=0.05, map=server._map, count=1)

    monkeypatch.setattr(app, "wsgi_app", lambda environ, _: fail_twice(environ["PATH_INFO"]))
    server = create_server(app, host="127.0.0.1", port=0, threads=1)
    client = Remote(f"http://127.0.0.1:{server.effective_port}").test_client()
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(client.get, "/host/0123456789abcdef")
        serve_one_request()
    server.task_dispatcher.shutdown()
    server.asyncore.close_all(server._map)
    assert reply.result().status_code == 500
    assert "Exception while serving\n" in caplog.text
    assert ("KeyError" in caplog.text, "0123456789abcdef" in caplog.text) == (True, False)


@pytest.mark.parametrize("fresh_settings", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("told", "particulars"),
    [
        ("Client disconnected while serving", " /host/0123456789abcdef"),
        ("uncaptured python exception, closing channel", " <HTTPChannel 10.1.2.3:50000> (oops)"),
        ("total open connections reached the connection limit, no longer accepting", ""),
    ],
)
def test_waitress_keeps_its_sentences_and_loses_their_particulars(app, caplog, told, particulars):
    logging.getLogger("waitress").warning(told + particulars)
    assert caplog.messages == [told]

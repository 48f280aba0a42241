"""Requests that meet in the database. Each test stops one at the awkward moment."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count, takewhile

import pytest
from sqlalchemy import event

from app.storage.database import db
from tests.support.databases import connection_to, every_row
from tests.support.lesson import Lesson
from tests.support.statements import recording_statements
from tests.support.visitor import Visitor

ONLY_POSTGRES = pytest.mark.parametrize("fresh_settings", ["postgres"], indirect=True)


@pytest.fixture
def app(fresh_settings, start_app):
    return start_app(fresh_settings | {"TESTING": True})


@contextmanager
def just_before(app, statement_start, interrupt, let_pass=0):
    """Run `interrupt` once, on another thread, just before a statement that begins this way."""
    waiting, matches = [interrupt], count()

    def check(_connection, _cursor, statement, *_):
        if waiting and statement.startswith(statement_start) and next(matches) == let_pass:
            with ThreadPoolExecutor(1) as pool:
                pool.submit(waiting.pop()).result()

    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", check)
    yield
    assert not waiting


def run_sql(settings, sql):
    with connection_to(settings) as connection:
        connection.exec_driver_sql(sql)


def cross(settings, first_sql, request, second_sql):
    """A transaction of two statements, between which `request` comes and has to wait."""
    with ThreadPoolExecutor(1) as pool, connection_to(settings) as connection:
        connection.exec_driver_sql(first_sql)
        answer = pool.submit(request)
        for _ in range(1000):
            if connection.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").first():
                break
            time.sleep(0.02)
        else:
            pytest.fail("The request never had to wait.")
        connection.exec_driver_sql(second_sql)
    return answer.result()


def test_a_player_deleted_while_joining_gets_a_404(app, visitor, fresh_settings):
    lesson = Lesson(app, "race")
    visitor.play()
    delete = partial(run_sql, fresh_settings, "DELETE FROM players WHERE id = 2")
    with just_before(app, "UPDATE rooms", delete):
        assert lesson.join("Sam", visitor).page.status == 404
    assert lesson.join("Sam", visitor).page.status == 200


def test_a_room_deleted_under_a_pupils_page_gets_a_404(app, fresh_settings):
    lesson = Lesson(app, "race", "Sam").start()
    with just_before(app, "UPDATE seats", partial(run_sql, fresh_settings, "DELETE FROM rooms")):
        assert lesson.pupils[0].guess("o").status == 404


def test_a_double_click_on_sign_in_signs_in(app, visitor, fresh_settings):
    Visitor(app).register("Ms Hoenikker")
    board = visitor.play()
    first_click = partial(visitor.in_another_tab().sign_in, "Ms Hoenikker")
    with just_before(app, "DELETE FROM throttles", first_click):
        assert visitor.sign_in("Ms Hoenikker").text("#account-link") == "Ms Hoenikker"
    assert visitor.get(board.path).mask == board.mask


@ONLY_POSTGRES
def test_a_double_click_on_a_hosts_link_opens_the_room(app, visitor, fresh_settings):
    Lesson(app, "race")
    visitor.play()
    link = f"/host/{every_row(fresh_settings)['rooms'][0]['host_key']}"
    first_click = "UPDATE rooms SET version = version; INSERT INTO room_hosts VALUES (1, 2)"
    page = cross(fresh_settings, first_click, partial(visitor.post, link), "SELECT 1")
    assert page.has("#room-code")


@ONLY_POSTGRES
def test_deleting_an_account_waits_for_its_winning_guess(visitor, fresh_settings):
    visitor.register("Sam")
    visitor.play()
    delete = partial(visitor.post, "/account/delete", password="correct horse")
    save, total = "UPDATE games SET status = 'won'", "UPDATE players SET ranked_won = 1"
    assert cross(fresh_settings, save, delete, total).status == 200
    assert every_row(fresh_settings)["players"] == []


@ONLY_POSTGRES
def test_a_game_begun_while_signing_in_joins_the_account(app, visitor, fresh_settings):
    Visitor(app).register("Sam")
    visitor.play()
    run_sql(fresh_settings, "CREATE TABLE begun AS TABLE games; DELETE FROM games")
    lock, deal = "UPDATE players SET ranked_won = 0 WHERE id = 2", "INSERT INTO games TABLE begun"
    assert cross(fresh_settings, lock, partial(visitor.sign_in, "Sam"), deal).status == 200
    assert [game["player_id"] for game in every_row(fresh_settings)["games"]] == [1]


@ONLY_POSTGRES
def test_timing_boards_out_waits_for_the_room_to_close(app, fresh_settings, clock):
    lesson = Lesson(app, "paced", "Sam", "Kim", timer=20).start()
    clock.advance(seconds=21)
    begin = "UPDATE rooms SET version = version; UPDATE games SET lives = lives WHERE id = 2"
    finish = "UPDATE games SET lives = lives WHERE id = 1"
    assert cross(fresh_settings, begin, lesson.host_page, finish).status == 200


@pytest.mark.parametrize(
    ("mode", "selector", "shown"),
    [("race", "#answer", "bokonon"), ("together", "#misses s", "z")],
)
def test_a_timer_shows_its_result_whenever_another_request_acts_on_it(
    app, clock, mode, selector, shown
):
    def lesson_out_of_time():
        lesson = Lesson(app, mode, "Sam", "Kim", timer=30).start()
        lesson.pupils[0].guess("z")
        clock.advance(seconds=31)
        return lesson.pupils

    sam, kim = lesson_out_of_time()
    with recording_statements(app) as recorded:
        sam.reload()
    reads_before_the_lock = list(takewhile(lambda it: it[0].startswith("SELECT"), recorded))
    assert reads_before_the_lock
    for reads in range(len(reads_before_the_lock)):
        sam, kim = lesson_out_of_time()
        with just_before(app, "SELECT", kim.reload, let_pass=reads):
            assert sam.reload().text(selector) == shown

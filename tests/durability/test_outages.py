"""A 503 that says why, nothing half-written, and recovery with no restart."""

import errno
import io
import subprocess
import sys
from itertools import permutations

import pytest
from sqlalchemy import event

from app.storage import database
from app.storage.database import db
from tests.support.command import server_process, workers_of
from tests.support.databases import connection_to, every_row
from tests.support.lesson import Lesson
from tests.support.remote import Remote
from tests.support.visitor import Visitor

ONLY_POSTGRES = pytest.mark.parametrize("fresh_settings", ["postgres"], indirect=True)
ONLY_SQLITE = pytest.mark.parametrize("fresh_settings", ["sqlite"], indirect=True)


@pytest.fixture
def app(fresh_settings, start_app, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.2)
    return start_app(fresh_settings)


def assert_unavailable(page, reason):
    assert (page.status, page.response.headers["Retry-After"]) == (503, "5")
    assert reason in page.text("h1")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_server_whose_files_cannot_grow(tmp_path):
    import resource

    with server_process(tmp_path, "--one-process", stderr=subprocess.PIPE) as (url, server):
        lesson = Lesson(Remote(url), "race", "Sam", "Kim").start()
        before, (worker,) = every_row({"DATA_DIR": tmp_path}), workers_of(server)
        # Room for half a page, so that the write which fails is left torn.
        full = (tmp_path / "hangman.sqlite3-wal").stat().st_size + 2000
        _, most = usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (full, most))

        assert_unavailable(lesson.pupils[0].guess("o"), "no room")
        assert_unavailable(lesson.do("next"), "no room")
        assert lesson.pupils[0].page.mask == "_______"
        health = lesson.teacher.client.get("/healthz")
        assert (health.status_code, health.text[:29]) == (200, "Writes fail. The disk is full")
        assert every_row({"DATA_DIR": tmp_path}) == before

        resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
        assert lesson.pupils[0].guess("o").mask == "_o_o_o_"
        assert lesson.teacher.client.get("/healthz").text == "ok\n"
        server.kill()
        assert server.stderr.read().count("The disk is full") == 1


@ONLY_SQLITE
def test_a_disk_that_fills_between_a_room_and_its_words(app, fresh_settings):
    def allow_pages(count):
        with app.app_context():
            pragma = f"PRAGMA max_page_count = {count}"
            event.listen(db.engine, "checkout", lambda connection, *_: connection.execute(pragma))

    teacher = Lesson(app, "race").teacher
    # More than fits in the pages that the file already has.
    words = "\n".join("".join(letters) for letters in permutations("bdfhkm"))
    before = every_row(fresh_settings)
    allow_pages(1)
    assert_unavailable(teacher.post("/rooms", mode="race", words=words), "no room")
    assert every_row(fresh_settings) == before
    allow_pages(10_000)
    assert teacher.post("/rooms", mode="race", words=words).has("#room-code")


@ONLY_POSTGRES
def test_postgres_filling_up_between_two_words(app, fresh_settings):
    lesson = Lesson(app, "race", "Sam").start()
    before = every_row(fresh_settings)
    with connection_to(fresh_settings) as connection:
        connection.exec_driver_sql(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RAISE disk_full; END';"
            "CREATE TRIGGER no_room BEFORE INSERT ON games EXECUTE FUNCTION no_room()"
        )
    assert_unavailable(lesson.do("next"), "no room")
    assert every_row(fresh_settings) == before
    with connection_to(fresh_settings) as connection:
        connection.exec_driver_sql("DROP TRIGGER no_room ON games")
    assert lesson.do("next").text("#word-number") == "Word 2 of 3"


@ONLY_SQLITE
def test_an_upload_with_no_room_for_its_temporary_file(visitor, monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("flask.Request._get_file_stream", no_room)
    assert_unavailable(visitor.preview_list(file=(io.BytesIO(b"otter"), "words.txt")), "no room")


def test_a_database_that_another_program_has_locked(app, fresh_settings, caplog, clock):
    lesson = Lesson(app, "race", "Sam").start()
    lesson.pupils[0].guess("z")
    before = every_row(fresh_settings)
    with connection_to(fresh_settings) as other_program:
        other_program.exec_driver_sql("UPDATE games SET lives = lives")
        assert_unavailable(lesson.pupils[0].guess("o"), "too busy")
        assert_unavailable(lesson.do("next"), "too busy")
        assert lesson.pupils[0].page.mask == "_______"
    assert every_row(fresh_settings) == before
    assert lesson.pupils[0].guess("o").mask == "_o_o_o_"
    assert caplog.text.count("The database is locked") == 1


def test_a_page_that_only_reads_is_served_though_the_days_chores_fail(app, fresh_settings, clock):
    visitor = Visitor(app)
    board = visitor.play()
    clock.advance(days=1)
    with connection_to(fresh_settings) as other_program:
        other_program.exec_driver_sql("UPDATE players SET ranked_won = 0")
        assert visitor.reload().mask == board.mask


@ONLY_POSTGRES
@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_postgres_stopping_and_starting(app, postgres, mode):
    lesson = Lesson(app, "race", "Sam").start()
    sam = lesson.pupils[0]
    guess_url = sam.guess("o").one("#guess-form")["action"]
    postgres.stop(mode)
    try:
        assert_unavailable(sam.post(guess_url, guess="b"), "cannot reach")
        health = sam.client.get("/healthz")
        assert (health.status_code, health.headers["Retry-After"]) == (503, "5")
    finally:
        postgres.start()
    assert sam.post(guess_url, guess="k").mask == "_oko_o_"
    assert sam.client.get("/healthz").status_code == 200


@ONLY_POSTGRES
def test_a_restart_between_two_requests_goes_unnoticed(app, postgres):
    visitor = Visitor(app)
    visitor.play_word("otter")
    postgres.stop("fast")
    postgres.start()
    assert visitor.guess("t").mask == "_tt__"


@ONLY_POSTGRES
def test_postgres_crashing_just_before_a_commit(app, fresh_settings, postgres):
    lesson = Lesson(app, "race", "Sam").start()
    before = every_row(fresh_settings)
    with app.app_context():
        event.listen(db.engine, "commit", lambda _: postgres.stop("immediate"), once=True)
    try:
        assert_unavailable(lesson.do("next"), "cannot reach")
    finally:
        postgres.start()
    assert every_row(fresh_settings) == before
    assert lesson.do("next").text("#word-number") == "Word 2 of 3"

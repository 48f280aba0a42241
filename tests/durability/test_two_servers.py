"""Two processes with only PostgreSQL and the secret in common. Every browser alternates."""

from functools import partial

import pytest

from app.services.accounts.passwords import TRIES_ALLOWED
from tests.support.databases import connection_to
from tests.support.forked import serving
from tests.support.lesson import WORDS, Lesson
from tests.support.remote import Remote
from tests.support.together import all_at_once
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def settings(postgres, tmp_path_factory):
    return {"DATA_DIR": tmp_path_factory.mktemp("data"), "DATABASE_URL": postgres.new_database()}


@pytest.fixture(scope="module")
def servers(settings, tmp_path_factory):
    shared = {"HANGMAN_DATABASE_URL": settings["DATABASE_URL"], "HANGMAN_SECRET_KEY": "shared"}
    with (
        serving(tmp_path_factory.mktemp("first"), **shared) as first,
        serving(tmp_path_factory.mktemp("second"), **shared) as second,
    ):
        yield Remote(first, second)


def let_timers_run_out(settings):
    """The servers' clocks are out of reach, so the deadlines move instead."""
    with connection_to(settings) as connection:
        for table in ("rooms", "games"):
            connection.exec_driver_sql(f"UPDATE {table} SET due_at = due_at - interval '1 day'")


def look_on_every_server_at_once(lesson):
    tabs = [it.in_another_tab(Remote(url)) for it in lesson.pupils for url in lesson.app.urls]
    return all_at_once([partial(tab.get, f"{lesson.url}/play") for tab in tabs])


def test_a_timed_race_from_joining_to_the_report(servers, settings):
    lesson = Lesson(servers, "race", "Sam", "Kim", words=WORDS[:2], timer=3600).start()
    sam, kim = lesson.pupils
    assert sam.guess(*"bokn").outcome == "won"
    assert kim.guess("o", "z").mask == "_o_o_o_"

    let_timers_run_out(settings)
    assert {page.text("#answer") for page in look_on_every_server_at_once(lesson)} == {"bokonon"}
    let_timers_run_out(settings)
    pages = look_on_every_server_at_once(lesson)
    assert {page.text("#word-number") for page in pages} == {"2 of 2"}

    lesson.press("#pause")
    assert kim.guess("w", "a").mask == "________"
    lesson.press("#go")
    assert kim.guess("wampeter").outcome == "won"
    lesson.do("close")
    assert [(row["pupil"], row["result"], row["guesses"]) for row in lesson.table()[:3]] == [
        ("Kim", "lost", "o z"),
        ("Kim", "won", "wampeter"),
        ("Sam", "won", "b o k n"),
    ]


def test_votes_cast_on_both_servers_are_counted_once(servers, settings):
    lesson = Lesson(servers, "together", "Sam", "Kim", "Ada", timer=3600).start()
    all_at_once([partial(it.guess, vote) for it, vote in zip(lesson.pupils, "zzo", strict=True)])
    let_timers_run_out(settings)
    assert {page.wrong for page in look_on_every_server_at_once(lesson)} == {1}
    assert lesson.host_page().text("#tally") == "Votes: 2 for z, 1 for o"


def test_wrong_passwords_on_both_servers_add_up(servers):
    Visitor(servers).register("Ms Hoenikker")
    guessers = [Visitor(Remote(url)) for url in servers.urls * TRIES_ALLOWED]
    pages = all_at_once([partial(it.sign_in, "Ms Hoenikker", "ice-nine") for it in guessers])
    assert sum("password is wrong" in page.html for page in pages) == TRIES_ALLOWED
    assert "Too many" in Visitor(servers).sign_in("Ms Hoenikker").html


def test_signing_out_on_one_server_ends_the_session_on_the_other(servers):
    first, second = map(Remote, servers.urls)
    teacher = Visitor(first)
    teacher.register("Mr Castle")
    copy = teacher.in_another_tab(second)
    assert copy.get("/").text("#account-link") == "Mr Castle"
    teacher.post("/account/sign-out")
    assert copy.get("/").text("#account-link") == "Sign in"

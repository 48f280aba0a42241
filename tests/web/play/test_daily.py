from datetime import UTC, date, datetime, timedelta

import pytest

from app.services.play import daily
from app.words.choosing import word_of_the_day


@pytest.fixture(autouse=True)
def an_hour_before_midnight_in_greenwich(clock):
    clock.set(datetime(2027, 3, 1, 23, tzinfo=UTC))


def play_on(player, day):
    player.get("/daily")
    return player.submit("#play-daily", day=day)


def test_everyone_has_the_same_word_until_their_own_midnight(visitor, stranger):
    play_on(visitor, "2027-03-01")
    play_on(stranger, "2027-03-01")
    assert visitor.secret() == stranger.secret()
    play_on(stranger, "2027-03-02")
    assert visitor.secret() != stranger.secret()


def test_a_day_has_one_go(visitor):
    play_on(visitor, "2027-03-01")
    visitor.submit("#give-up")
    assert play_on(visitor, "2027-03-01").outcome == "lost"


def test_an_upgrade_does_not_change_a_word_that_has_been_played(visitor, stranger, monkeypatch):
    play_on(visitor, "2027-03-01")
    monkeypatch.setattr(daily, "word_of_the_day", lambda day, language: "bokonon")
    play_on(stranger, "2027-03-01")
    assert stranger.secret() == visitor.secret()


def test_without_a_script_it_is_the_servers_day(visitor):
    assert play_on(visitor, "").outcome == "playing"


@pytest.mark.parametrize("day", ["2027-02-28", "2027-03-03", "tomorrow", "2027-13-01"])
def test_a_day_that_is_not_today_anywhere_is_refused(visitor, day):
    page = play_on(visitor, day)
    assert (page.status, page.has(".error")) == (422, True)


def test_the_result_gives_away_no_letter_and_no_length(visitor):
    play_on(visitor, "2027-03-01")
    assert visitor.win(misses=2).one("#daily-result").text.splitlines() == [
        "Hangman 2027-03-01: solved, 2/6 wrong",
        "❌❌🟢",
        "http://localhost/daily",
    ]


def test_no_word_repeats_in_five_years():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(5 * 365)]
    assert len({word_of_the_day(day, "en") for day in days}) == len(days)


def test_the_result_tells_of_a_hint_and_of_giving_up_in_order(visitor):
    play_on(visitor, "2027-03-01")
    visitor.miss(1)
    visitor.submit("#take-hint")
    visitor.miss(1)
    assert visitor.submit("#give-up").one("#daily-result").text.splitlines()[:2] == [
        "Hangman 2027-03-01: gave up after 2 guesses, 1 hint",
        "❌💡❌🏳️",
    ]

"""The solver, Stump the computer, coach, cheating host and word of the day, beyond English."""

import pytest

from app.words.builtin import builtin_lists
from app.words.lexicons import builtin_words


def words_of(list_id):
    return {entry.word for entry in builtin_lists()[list_id].entries}


@pytest.mark.parametrize(
    ("language", "pattern", "word"),
    [
        ("de", "stra_e", "Straße"),
        ("es", "ni_o", "niño"),
        ("fr", "e_ole", "école"),
        ("it", "ci__a", "città"),
    ],
)
def test_the_solver_shows_words_as_they_are_written(visitor, language, pattern, word):
    found = visitor.get(f"/solver?language={language}&pattern={pattern}").one("#candidates")
    assert found["lang"] == language
    assert word in [it.text for it in found.select("li")]


@pytest.mark.parametrize("address", ["/solver", "/stump", "/stump/5", "/daily"])
def test_a_language_with_no_dictionary_is_refused(visitor, address):
    page = visitor.get(f"{address}?language=pl")
    assert page.status == 422
    assert "de, en, es, fr, it" in page.one("main").text


def test_the_computer_finds_a_german_word_and_gives_it_its_capital(visitor):
    page = visitor.get("/stump/7?language=de")
    while page.has("[name=is_there]"):
        letter = page.one("[name=letter]")["value"]
        places = [at for at, it in enumerate("schüler", start=1) if it == letter]
        action = page.one("#answer-form")["action"]
        page = visitor.post(action, letter=letter, place=places, is_there="yes" if places else "no")
    assert "“Schüler”" in page.one("h1").text


def test_the_cheating_host_and_the_coach_keep_to_the_lists_language(visitor):
    visitor.get("/play?language=es")
    visitor.submit("#play-cheat", opponent="cheat")
    visitor.guess("e")
    assert visitor.secret() in builtin_words("es")
    link = visitor.submit("#give-up").one("#coach-link")["href"]
    assert visitor.get(link).one("#coach .mask")["lang"] == "es"


def test_each_language_has_its_own_word_of_the_day(visitor, stranger):
    visitor.post("/daily")
    stranger.get("/daily?language=fr")
    stranger.submit("#play-daily")
    assert visitor.secret() in words_of("en-medium")
    assert stranger.secret() in words_of("fr-medium")
    assert stranger.secret() != visitor.secret()


def test_a_day_has_one_go_in_each_language_and_its_best_marks_the_calendar(visitor):
    visitor.post("/daily", language="it")
    visitor.win()
    assert visitor.get("/daily?language=de").one("#play-daily button").text == "Open today’s word"
    assert visitor.submit("#play-daily").outcome == "playing"
    visitor.submit("#give-up")
    assert visitor.post("/daily", language="it").outcome == "won"
    calendar = visitor.get("/daily?language=de")
    assert (calendar.has("td.won"), calendar.has("td.lost")) == (True, False)

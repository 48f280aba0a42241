import pytest

from app.words.builtin import builtin_lists
from tests.support.together import all_at_once


def words_of(list_id):
    return {entry.word for entry in builtin_lists()[list_id].entries}


def test_a_game_with_no_options_is_medium_english_with_six_lives(visitor):
    board = visitor.post("/games")
    assert (board.outcome, board.one("#game")["data-lives"]) == ("playing", "6")
    assert board.mask == "_" * len(visitor.secret())
    assert visitor.secret() in words_of("en-medium")


def test_a_bare_post_needs_no_token_and_no_earlier_page(visitor):
    response = visitor.client.post("/games")
    assert response.status_code == 303
    assert visitor.get(response.location).path.startswith("/games/")


def test_options_hold_for_the_next_word_and_on_the_options_page(visitor):
    visitor.play(list="en-easy", lives="9", vowels="on", length="5", picture="snowman")
    first_picture = visitor.page.one(".picture")
    visitor.win()
    for start_another in (visitor.next_word, visitor.play):
        board = start_another()
        assert (board.one("#game")["data-lives"], len(board.mask)) == ("9", 5)
        assert "+" in board.mask
        assert board.one(".picture") == first_picture
        assert visitor.secret() in words_of("en-easy")


def test_no_word_repeats_until_the_list_is_used_up(visitor):
    length, entries = min(builtin_lists()["en-easy"].by_length.items(), key=lambda it: len(it[1]))
    visitor.play(list="en-easy", length=length)
    dealt = []
    for _ in range(2 * len(entries)):
        dealt.append(visitor.secret())
        visitor.submit("#give-up")
        visitor.next_word()
    every_word = sorted(entry.word for entry in entries)
    assert sorted(dealt[: len(entries)]) == sorted(dealt[len(entries) :]) == every_word


def test_pressing_next_twice_deals_one_word(visitor):
    visitor.play()
    next_url = visitor.win().one("#next-word")["action"]
    tabs = [visitor.in_another_tab() for _ in range(4)]
    boards = all_at_once([lambda tab=tab: tab.post(next_url) for tab in tabs])
    assert len({board.path for board in boards}) == 1


def test_the_home_page_leads_back_to_an_unfinished_game(visitor):
    visitor.play()
    board = visitor.miss(1)
    visitor.get("/")
    assert visitor.follow("#carry-on").path == board.path


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("lives", "0", "from 1 to 26"),
        ("lives", "27", "from 1 to 26"),
        ("lives", "six", "whole number"),
        ("lives", "²", "whole number"),
        ("length", "99", "no word of that length"),
        ("list", "../secret-key", "no such word list"),
        ("picture", "../base", "no such picture"),
        ("opponent", "wizard", "no such opponent"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(visitor, field, value, cause):
    page = visitor.post("/games", **{field: value})
    assert page.status == 422
    assert cause in page.text(".error")


def test_a_refused_form_keeps_what_was_chosen(visitor):
    page = visitor.play(lives="99", list="en-hard", vowels="on")
    assert page.one("[name=lives][aria-invalid]")["value"] == "99"
    assert page.one("[name=list][checked]")["value"] == "en-hard"
    assert page.has("[name=vowels][checked]")


def test_options_carry_into_a_theme_and_outlast_it(visitor):
    visitor.play(list="en-easy", lives=10, vowels="on")
    visitor.get("/play")
    assert visitor.submit("#pick-list", list="en-animals").one("#game")["data-lives"] == "10"
    assert "Each + is a vowel" in visitor.page.message
    visitor.post("/games", opponent="cheat", lives=3)
    visitor.get("/")
    assert visitor.submit("#pick-list", list="en-food").one("#game")["data-lives"] == "10"


@pytest.mark.parametrize(
    "chosen",
    [
        {"list": "en-hard", "opponent": "cheat", "length": "5"},
        {"list": "de-animals", "lives": "9", "picture": "city", "vowels": "on"},
        {"list": "en-level", "lives": "6"},
        {"list": "fr-level", "picture": "snowman"},
    ],
)
def test_the_options_after_a_game_are_that_games(visitor, chosen):
    visitor.post("/games", **chosen)
    link = visitor.submit("#give-up").one("#options-link")["href"]
    visitor.post("/games")
    fields = visitor.get(link).soup.select("#options :is([checked], [type=number])")
    shown = {field["name"]: field["value"] for field in fields if field["value"]}
    assert shown == {"picture": "balloons"} | chosen


def test_the_options_keep_a_lists_groups_for_that_list_alone(visitor, stranger):
    visitor.post("/games", list="en-phonics-3", group="sh", patterns="on")
    visitor.submit("#give-up")
    link = visitor.page.one("#options-link")["href"]
    visitor.get(link)
    assert visitor.submit("#options").has(".key[value=sh]")
    assert "sh" in visitor.secret()
    visitor.get(link)
    assert visitor.submit("#options", list="en-easy").text("h1") == "Easy English"
    assert stranger.get(link).status == 404


@pytest.mark.parametrize("path", ["/", "/play", "/play/en-food", "/options"])
def test_a_page_that_starts_games_warns_only_of_a_streak_that_it_would_end(visitor, path):
    visitor.play()
    visitor.win()
    visitor.next_word()
    assert not visitor.in_another_tab().get(path).has("#streak-warning")
    board = visitor.miss(1).path
    assert "ends your streak of 1 win" in visitor.get(path).text("#streak-warning")
    assert visitor.page.has(f"a[href='{board}']")
    visitor.post("/games", list="en-animals")
    assert not visitor.get(path).has("#streak-warning")
    visitor.get("/")
    assert visitor.follow("#carry-on").path == board
    assert visitor.win().score["Streak"] == "2"


def test_the_links_after_a_game_do_what_they_say(visitor):
    board = visitor.play().path
    visitor.win()
    assert visitor.follow("#options-link").has("#options")
    assert visitor.get("/?options=").has("#options")
    visitor.get("/winners")
    assert visitor.follow("a.primary").path == board

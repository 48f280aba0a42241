import pytest

from app.words.builtin import builtin_lists
from tests.support.together import all_at_once


def words_of(list_id):
    return {entry.word for entry in builtin_lists()[list_id].entries}


def test_one_click_from_the_home_page_reaches_a_board(visitor):
    board = visitor.play()
    assert (board.outcome, board.one("#game")["data-lives"]) == ("playing", "6")
    assert board.mask == "_" * len(visitor.secret())
    assert visitor.secret() in words_of("en-medium")


def test_a_bare_post_needs_no_token_and_no_earlier_page(visitor):
    response = visitor.client.post("/games")
    assert response.status_code == 303
    assert visitor.get(response.location).path.startswith("/games/")


def test_options_hold_for_the_next_word_and_on_the_home_page(visitor):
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
    assert visitor.follow("#new-game a.button").path == board.path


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
    assert (visitor.play().text("h1"), visitor.page.one("#game")["data-lives"]) == (
        "Easy English",
        "10",
    )


def test_the_links_after_a_game_do_what_they_say(visitor):
    board = visitor.play().path
    visitor.win()
    assert visitor.follow("a[href$='#options']").has("#options[open]")
    visitor.get("/winners")
    assert visitor.follow("a.primary").path == board

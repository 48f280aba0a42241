from base64 import urlsafe_b64decode
from zlib import decompress

from app.storage import games
from tests.support.together import all_at_once
from tests.support.visitor import Visitor


def test_a_second_tab_and_a_restarted_server_show_the_same_game(visitor, start_app, app_settings):
    visitor.play_word("otter")
    board = visitor.guess("t", "z")
    for tab in (visitor.in_another_tab(), visitor.in_another_tab(start_app(app_settings))):
        assert tab.get(board.path).one("#game") == board.one("#game")


def test_back_cannot_show_a_stale_board(visitor):
    assert visitor.play().response.headers["Cache-Control"] == "no-store"


def test_simultaneous_guesses_are_each_counted_exactly_once(visitor):
    board = visitor.play_word("cat", lives="26")
    url = board.one("#guess-form")["action"]
    misses = "bdefghijklmn"
    tabs = [(visitor.in_another_tab().client, letter) for letter in misses * 2]
    responses = all_at_once(
        [lambda tab=tab, key=key: tab.post(url, data={"guess": key}) for tab, key in tabs]
    )
    assert {response.status_code for response in responses} == {303}
    assert sorted(visitor.reload().texts("#misses s")) == list(misses)


def test_a_guess_that_loses_the_race_is_played_again_on_the_newer_game(visitor, monkeypatch):
    board = visitor.play_word("cat")
    tab = visitor.in_another_tab()
    tab.get(board.path)
    save = games.save_if_unchanged

    def let_the_other_tab_in_first(*move):
        monkeypatch.setattr(games, "save_if_unchanged", save)
        all_at_once([lambda: tab.guess("y")])
        return save(*move)

    monkeypatch.setattr(games, "save_if_unchanged", let_the_other_tab_in_first)
    assert visitor.guess("z").texts("#misses s") == ["y", "z"]


def test_nobody_else_can_see_or_play_a_game(app, visitor, stranger):
    board = visitor.play()
    stranger.play()
    for other in (stranger, Visitor(app)):
        assert other.get(board.path).status == 404
        for action in ("guess", "give-up", "next", "keyboard"):
            assert other.post(f"{board.path}/{action}", guess="e").status == 404
    assert visitor.reload().one("#game") == board.one("#game")


def readable_cookie(visitor):
    value = visitor.client.get_cookie("hangman").value
    payload = urlsafe_b64decode(value.lstrip(".").split(".")[0] + "==")
    return (decompress(payload) if value.startswith(".") else payload).decode()


def test_the_word_is_in_no_page_cookie_header_or_url_until_the_end(visitor, stranger):
    link = stranger.set_challenge("bokonon", clue="A prophet")
    pages = [visitor.get(link), visitor.accept(link), visitor.guess("o"), visitor.guess("o")]
    pages += [visitor.get(url) for url in ("/", link, "/challenges", "/winners", pages[1].path)]
    responses = [step for page in pages for step in (*page.response.history, page.response)]
    seen = [f"{it.request.url} {it.headers} {it.text}" for it in responses]
    assert "bokonon" not in " ".join([*seen, readable_cookie(visitor)]).lower()
    assert "bokonon" in visitor.submit("#give-up").html


def test_two_words_of_one_shape_give_the_same_board(visitor):
    first, second = visitor.play_word("jazz"), visitor.play_word("Émeu")
    first_board, second_board = str(first.one("#game")), str(second.one("#game"))
    assert first_board.replace(first.path[-16:], second.path[-16:]) == second_board

import pytest

from tests.support.lesson import Lesson


def hinted(board):
    return board.text(".key.marked")


def test_a_hint_costs_one_life_however_often_it_is_asked_for(visitor):
    visitor.play_word("otter")
    visitor.submit("#take-hint")
    board = visitor.submit("#take-hint")
    assert (board.wrong, board.one("#game")["data-lives"], board.mask) == (0, "5", "_____")
    assert f"“{hinted(board)}”" in board.message
    assert visitor.miss(5).outcome == "lost"


def test_a_hint_comes_from_the_board_and_not_from_the_secret(visitor):
    hints = set()
    for word in ("otter", "jazzy", "qxqxq"):
        visitor.play_word(word)
        hints.add(hinted(visitor.submit("#take-hint")))
    assert len(hints) == 1
    visitor.play_word("elephant")
    visitor.guess(*"elpant")
    assert hinted(visitor.submit("#take-hint")) == "h"


def test_the_last_life_cannot_be_spent_on_a_hint(visitor):
    board = visitor.play_word("otter", lives="1")
    assert not board.has("#take-hint")
    assert "only one left" in visitor.post(f"{board.path}/hint").message


def test_a_language_with_no_dictionary_offers_no_hint_or_coach(visitor):
    board = visitor.play_word("Bär", language="de")
    assert not board.has("#take-hint")
    assert "no hints in German" in visitor.post(f"{board.path}/hint").message
    assert not visitor.guess("bär").has("#coach-link")
    assert visitor.get(f"{board.path}/coach").status == 404


def test_hinted_and_cheated_games_do_not_reach_top_winners(visitor):
    visitor.play()
    visitor.submit("#take-hint")
    visitor.win()
    visitor.play(opponent="cheat", lives="6")
    visitor.submit("#give-up")
    visitor.post("/games")
    visitor.win()
    assert visitor.post("/winners", name="Sam").rows("#winners") == [
        ["1", "Sam you", "1", "1", "0"]
    ]


@pytest.mark.parametrize(("setting", "lives"), [(None, "6"), ("on", "5")])
def test_hints_are_off_in_a_room_unless_the_teacher_allows_them(app, setting, lives):
    sam = Lesson(app, "race", "Sam", hints=setting).start().pupils[0]
    assert sam.page.has("#take-hint") is bool(setting)
    url = sam.page.one("#guess-form")["action"].replace("guess", "hint")
    assert sam.post(url).one("#game")["data-lives"] == lives

from string import ascii_lowercase

import pytest

from tests.support.page import Page


def test_the_keys_play_a_game_to_a_win(visitor):
    visitor.play_word("elephant")
    visitor.submit("#keyboard", guess="a")
    board = visitor.submit("#keyboard", guess="e")
    assert (board.mask, board.message) == ("e_e__a__", "Yes! “e” is there twice.")
    assert not board.has("#answer")
    board = visitor.guess(*"lphnt")
    assert (board.outcome, board.text("#answer")) == ("won", "elephant")


def test_a_loss_shows_the_word_but_leaves_the_mask(visitor):
    visitor.play_word("otter", lives="2")
    board = visitor.guess("t", "z", "other")
    assert (board.outcome, board.wrong, board.mask) == ("lost", 2, "_tt__")
    assert board.text("#answer") == "otter"
    assert board.texts("#misses s") == ["z", "other"]


@pytest.mark.parametrize(
    ("guess", "reason"),
    [("Z", "already tried"), ("4", "not a letter"), ("", "Guess a letter"), ("ox", "2 letters")],
)
def test_a_free_guess_says_why_once(visitor, guess, reason):
    visitor.play_word("otter")
    board = visitor.guess("z", guess)
    assert (board.status, board.wrong) == (200, 1)
    assert reason in board.message
    assert reason not in visitor.reload().message


def test_giving_up_loses_and_shows_the_word(visitor):
    visitor.play_word("otter")
    board = visitor.submit("#give-up")
    assert (board.outcome, board.wrong, board.text("#answer")) == ("lost", 0, "otter")


def test_a_guess_after_the_end_changes_nothing(visitor):
    visitor.play_word("otter", lives="1")
    board = visitor.guess("z", "otter")
    assert (board.outcome, board.mask) == ("lost", "_____")
    assert "This game is over" in board.message


def test_a_fragment_is_the_board_alone(visitor):
    url = visitor.play_word("otter").one("#guess-form")["action"]
    board = Page(visitor.client.post(url, data={"guess": "t"}, headers={"X-Fragment": "1"}))
    assert (board.status, board.mask) == (200, "_tt__")
    assert [child["id"] for child in board.soup.body.find_all(recursive=False)] == ["game"]


def test_the_mask_and_each_result_are_spelled_out_for_screen_readers(visitor):
    visitor.play_word("wi-fi")
    board = visitor.guess("z", "i")
    spelled = "4 letters: blank, i, hyphen, blank, i."
    assert board.one("#word")["aria-label"] == spelled
    assert board.text("#message[role=status]").endswith(f"{spelled} 5 lives left.")
    assert board.one(".key.miss")["aria-label"] == "z, not in the word"


def test_the_keys_depend_on_the_language_and_not_the_word(visitor):
    assert visitor.play_word("piñata").keys == ascii_lowercase
    assert visitor.play_word("sol", language="es").keys == "abcdefghijklmnñopqrstuvwxyz"


def test_the_key_order_is_remembered(visitor):
    visitor.play_word("otter")
    assert visitor.submit("#keyboard-options", order="qwerty").keys.startswith("qwerty")
    assert visitor.play_word("chat", language="fr").keys.startswith("azerty")
    assert visitor.submit("#keyboard-options", order="abc").keys == ascii_lowercase

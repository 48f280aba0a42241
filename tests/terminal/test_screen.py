import io

import pytest

from app.engine.game import Game, Status
from app.terminal.figures import FIGURES
from app.terminal.interactive import Screen, play_by_keys
from app.terminal.keys import posix_keys, windows_keys
from app.terminal.protocol import InputEnded
from tests.support.games import played


def pressing(keys, game):
    out = io.StringIO()
    game = play_by_keys(game, Game.guess, iter(keys), Screen(FIGURES["gallows"], out, "Hangman"))
    return game, out.getvalue().split("Hangman")[1:]


def test_the_screen_shows_the_spaced_mask_the_letters_tried_and_the_lives():
    _, screens = pressing("mzan", played("man", vowel_help=True))
    for text in ("m + _", "Tried:  m z", "Missed: z", "5 of 6", "No, not “z”", " O"):
        assert text in screens[2]
    assert "You won, with 5 lives to spare!" in screens[-1]


def test_a_loss_shows_the_word():
    assert "The word was “man”" in pressing("z", played("man", lives=1))[1][-1]


def test_stray_and_repeated_keys_cost_nothing():
    game, screens = pressing("z\t 7zman", played("man"))
    assert game.wrong_count == 1
    assert any("already tried" in screen for screen in screens)


def test_a_whole_word_can_be_typed_corrected_or_abandoned():
    game, _ = pressing("\ndog\x1b\rmax\x7fn\r", played("man"))
    assert (game.status, game.wrong_count) == (Status.WON, 0)


@pytest.mark.parametrize("keys", ["m", "\nma"])
def test_running_out_of_keys_ends_the_game(keys):
    with pytest.raises(InputEnded):
        pressing(keys, played("man"))


@pytest.mark.parametrize("name", FIGURES)
def test_each_of_six_misses_changes_the_figure(name):
    assert len({tuple(FIGURES[name].rows(wrong, 6)) for wrong in range(7)}) == 7


@pytest.mark.parametrize("lives", [1, 2, 7, 26])
@pytest.mark.parametrize("name", FIGURES)
def test_only_the_last_miss_ends_the_figure(name, lives):
    rows = FIGURES[name].rows
    assert rows(lives - 1, lives) != rows(lives, lives) == rows(6, 6)


def test_arrow_keys_are_not_guesses_and_an_accent_may_arrive_in_halves():
    reads = iter([b"a\x1b[A\x1bOP\x1b[15~", b"\xc3", b"\xa9", b"\x1b", b"b\x04c"])
    assert list(posix_keys(reads.__next__)) == ["a", "é", "\x1b", "b"]


def test_windows_skips_arrow_keys_and_ends_at_ctrl_z():
    assert list(windows_keys(iter("a\xe0H\x00;é\x1ab").__next__)) == ["a", "é"]


def test_windows_stops_at_ctrl_c():
    with pytest.raises(KeyboardInterrupt):
        list(windows_keys(iter("a\x03").__next__))

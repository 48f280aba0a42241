from dataclasses import replace

import pytest

from app.engine.errors import GameOver, InvalidGuess, LivesOutOfRange, RepeatedGuess, WrongLength
from app.engine.game import Move, MoveKind, Rules, Status
from tests.support.games import played


def test_a_hit_uncovers_every_occurrence_and_costs_nothing():
    game = played("bokonon", "o")
    assert (game.mask, game.wrong_count, game.lives_left) == ("_o_o_o_", 0, 6)


def test_the_game_is_won_when_every_distinct_letter_is_guessed():
    assert played("bokonon", *"bok").status is Status.PLAYING
    assert played("bokonon", *"bokn").status is Status.WON


@pytest.mark.parametrize("lives", [1, 6, 23])
def test_the_last_life_loses_and_the_mask_stays_unfilled(lives):
    misses = "bdefghijklmnopqrsuvwxyz"[:lives]
    assert played("cat", "a", *misses[:-1], lives=lives).status is Status.PLAYING
    lost = played("cat", "a", *misses, lives=lives)
    assert (lost.status, lost.mask, lost.wrong_count) == (Status.LOST, "_a_", lives)


@pytest.mark.parametrize("lives", [0, -1, 27])
def test_lives_run_from_1_to_26(lives):
    with pytest.raises(LivesOutOfRange, match="1 to 26"):
        Rules(lives)


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("Capricorn", "cAPRICORN"),
        ("wi-fi", "wifi"),
        ("ice cream", " I c e-cream! "),
        ("péremption", "peremption"),
        ("cœur", "coeur"),
        ("ISO9000", "iso 9000"),
        ("ISO9000", "iso"),
        ("don’t", "don't"),
        ("A1", "a1"),
    ],
)
def test_the_whole_word_wins_whatever_its_case_spacing_or_accents(word, guess):
    game = played(word, guess)
    assert game.status is Status.WON
    assert "_" not in game.mask


def test_a_wrong_whole_word_costs_one_is_listed_and_uncovers_nothing():
    game = played("otter", "Other")
    assert (game.mask, [miss.text for miss in game.misses]) == ("_____", ["Other"])


@pytest.mark.parametrize(
    ("guess", "refusal", "reason"),
    [
        ("O", RepeatedGuess, "already tried “o”, and it is in the word"),
        ("z", RepeatedGuess, "already tried “z”, and it is not there"),
        ("O-THER", RepeatedGuess, "already tried"),
        ("", InvalidGuess, "Guess a letter"),
        ("\0\u202e", InvalidGuess, "Guess a letter"),
        ("7", InvalidGuess, "“7” is not a letter"),
        ("ж", InvalidGuess, "not on the English keyboard"),
        ("ß", InvalidGuess, "played as “ss”"),
        ("otter5", InvalidGuess, "number or sign"),
        ("otters", WrongLength, "That has 6 letters, but the word has 5"),
        ("other" + "!" * 500, WrongLength, "too long"),
    ],
)
def test_a_free_guess_says_why(guess, refusal, reason):
    with pytest.raises(refusal, match=reason):
        played("otter", "o", "z", "other").guess(guess)


def test_giving_up_loses_without_adding_a_wrong_guess():
    game = played("otter", "z").give_up()
    assert (game.status, game.wrong_count) == (Status.LOST, 1)


def test_a_finished_game_takes_no_more_moves():
    with pytest.raises(GameOver):
        played("ox", "o", "x").give_up()
    with pytest.raises(GameOver):
        played("ox", "z", lives=1).guess("ox")


@pytest.mark.parametrize(
    ("word", "language", "mask"),
    [
        ("hello", "en", "_+__+"),
        ("città", "it", "_+__+"),
        ("gym", "en", "___"),
        ("gym", "fr", "_+_"),
        ("Bär", "de", "_+_"),
        ("ёж", "ru", "+_"),
    ],
)
def test_vowel_help_marks_the_languages_own_vowels(word, language, mask):
    assert played(word, language=language, vowel_help=True).mask == mask


def test_the_first_letter_can_be_given_unless_that_would_win_the_game():
    assert played("eleven", first_letter=True).mask == "e_e_e_"
    assert played("mmm", first_letter=True).mask == "___"


def test_playing_on_after_a_loss_uncovers_letters_and_changes_no_count():
    game = played("ox", "z", lives=1).play_on("y").play_on("o").play_on("x")
    assert (game.mask, game.status, game.wrong_count, len(game.guesses)) == (
        "ox",
        Status.LOST,
        1,
        1,
    )


def test_an_older_games_hint_cost_a_life_and_uncovered_nothing():
    stored = replace(played("otter"), moves=(Move(MoveKind("hint"), "t"),), rules_version=1)
    assert (stored.mask, stored.lives_left) == ("_____", 5)
    assert stored.guess("t").take_hint().mask == "ott__"

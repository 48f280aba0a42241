"""Spelling patterns as single tiles and keys."""

import pytest

from app.engine.errors import WrongLength
from app.engine.game import Game, Rules, Status
from app.engine.languages import ENGLISH
from app.engine.phonics import alphabet_with, patterns_named
from app.engine.word import word_from


def game_of(word, patterns="ch igh sh th", **rules):
    return Game(word_from(word, alphabet_with("en", patterns)), Rules(**rules))


@pytest.mark.parametrize(
    ("word", "patterns", "tiles"),
    [
        ("Church", "ch ur", "Ch|ur|ch"),
        ("match", "at ch tch", "m|a|tch"),
        ("boar", "ar oa", "b|oa|r"),
        ("brrr", "rr", "b|rr|r"),
        ("his hat", "sh", "h|i|s| |h|a|t"),
        ("mis-hit", "sh", "m|i|s|-|h|i|t"),
    ],
)
def test_a_patterns_letters_share_a_tile(word, patterns, tiles):
    assert "|".join(cell.text for cell in game_of(word, patterns).cells) == tiles


@pytest.mark.parametrize(
    ("group", "words", "patterns"),
    [
        ("ai / ay", "rain day", {"ai", "ay"}),
        ("The words with TH", "the moth then", {"th"}),
        ("sh as in ship", "ship fish", {"sh"}),
        ("-tion", "station lotion", {"tion"}),
        ("a-e", "cake name", set()),
        ("Week 1", "weekend otter fox", set()),
    ],
)
def test_a_groups_name_gives_its_patterns(group, words, patterns):
    assert patterns_named(group, words.split(), ENGLISH) == patterns


def test_a_letter_does_not_uncover_part_of_a_pattern():
    game = game_of("shops").guess("h").guess("s")
    assert (game.mask, game.wrong_count) == ("___s", 1)
    assert game.guess("SH").mask == "sh__s"


def test_help_is_by_the_tile():
    assert game_of("thighs", vowel_help=True, first_letter=True).mask == "th+_"


def test_a_whole_word_is_measured_in_tiles_so_that_its_letters_stay_uncounted():
    game = game_of("night")
    assert game.guess("cat").wrong_count == 1
    assert game.guess("Night").status is Status.WON
    with pytest.raises(WrongLength, match="That makes 5 tiles, but the word has 3"):
        game.guess("otter")

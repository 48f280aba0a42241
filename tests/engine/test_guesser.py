from random import Random

import pytest

from app.engine.analysis import play_out
from app.engine.errors import BadPattern
from app.engine.game import Status
from app.engine.guesser import hit_chances, next_letter
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.strategies import STRATEGIES
from app.engine.view import PlayerView
from app.words.lexicons import builtin_lexicon
from tests.support.games import played
from tests.support.lexicons import english_words, lexicon_of

TRAP = "bar can caw lax mad pap raw saw say"


def finished(game, lexicon, strategy="best"):
    while not game.is_over:
        game = game.guess(next_letter(PlayerView.of(game), lexicon, STRATEGIES[strategy]))
    return game


def wins(position, strategy):
    return sum(end.count for end in play_out(position, STRATEGIES[strategy]) if end.lives)


def most_wins_possible(position):
    """Every letter at every move, with no short cuts."""
    if position.lives == 0 or position.count == 1:
        return min(position.lives, 1)
    useful = [replies for key in position.hits() if len(replies := position.replies(key)) > 1]
    return max(sum(map(most_wins_possible, replies)) for replies in useful)


@pytest.mark.parametrize(("strategy", "expected"), [("words", 8), ("best", 9)])
def test_looking_ahead_wins_a_word_that_the_likeliest_letter_loses(strategy, expected):
    lexicon = lexicon_of(TRAP)
    games = [finished(played(word), lexicon, strategy) for word in TRAP.split()]
    assert sum(game.status is Status.WON for game in games) == expected
    assert wins(lexicon.position(PlayerView("___")), strategy) == expected


@pytest.mark.parametrize("seed", range(15))
def test_small_positions_are_played_perfectly(seed):
    lexicon = Lexicon(Random(seed).sample(english_words(3), 8), ENGLISH)
    position = lexicon.position(PlayerView("___", lives_left=2))
    assert wins(position, "best") == most_wins_possible(position)


def test_the_default_wins_more_real_words_than_any_other_strategy():
    position = builtin_lexicon("en").position(PlayerView("_a_"))
    others = [wins(position, name) for name in STRATEGIES if name != "best"]
    assert wins(position, "best") > max(others)


@pytest.mark.parametrize(
    ("strategy", "letter"), [("occurrences", "z"), ("words", "a"), ("entropy", "b")]
)
def test_each_simple_strategy_follows_its_own_rule(strategy, letter):
    lexicon = lexicon_of("azzzz abzzz acbcd acdbe")
    assert next_letter(PlayerView("_____"), lexicon, STRATEGIES[strategy]) == letter


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_words_that_share_their_keys_are_all_won(strategy):
    lexicon = lexicon_of("pêche péché pèche peche", "fr")
    game = finished(played("péché", language="fr", lives=1), lexicon, strategy)
    assert game.status is Status.WON


@pytest.mark.parametrize("vowel_help", [False, True])
@pytest.mark.parametrize(
    "word", ["Zzyzx", "Crème brûlée", "jack-in-the-box", "R2-D2", "a", "Ωmega"]
)
def test_any_word_is_finished_without_a_repeated_guess(word, vowel_help):
    game = played(word, lives=26, vowel_help=vowel_help)
    assert finished(game, builtin_lexicon("en")).status is Status.WON


@pytest.mark.parametrize(
    ("mask", "letter"), [("zq_ark", "u"), ("blorpi_g", "n"), ("I_e _ream", "c")]
)
def test_unknown_words_and_phrases_get_a_sensible_letter(mask, letter):
    assert next_letter(PlayerView(mask), builtin_lexicon("en")) == letter


def test_vowel_help_narrows_the_letters_for_an_unknown_word_too():
    assert set(hit_chances(PlayerView("zz+"), lexicon_of("cat"))) == set("aeiou")
    consonants = hit_chances(PlayerView("za_", vowel_help=True), lexicon_of("cat"))
    assert set(consonants).isdisjoint("aeiou")


def test_a_word_that_was_tried_whole_is_ruled_out():
    game = played("cot", "c", "t", "cat")
    assert next_letter(PlayerView.of(game), lexicon_of("cat cot")) == "o"


def test_a_letter_shown_as_a_help_can_still_be_suggested():
    view = PlayerView("the _en", shown_untried=frozenset("th"))
    assert next_letter(view, lexicon_of("ten")) == "t"


def test_an_empty_dictionary_still_guesses():
    assert next_letter(PlayerView("__"), lexicon_of("")) == "a"


@pytest.mark.parametrize("view", [PlayerView("cat"), PlayerView("c+t", frozenset("aeiou"))])
def test_with_nothing_left_to_guess_it_says_so(view):
    with pytest.raises(BadPattern, match="no letter left"):
        next_letter(view, lexicon_of("cat"))

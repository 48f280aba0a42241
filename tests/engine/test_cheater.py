from dataclasses import replace
from random import Random

import pytest

from app.engine.cheater import cheat, give_hint, opening_stand_in
from app.engine.errors import (
    GameOver,
    InvalidGuess,
    LastLetter,
    NoSuchWord,
    RepeatedGuess,
    WrongLength,
)
from app.engine.game import Game, Rules, Status
from app.engine.guesser import next_letter
from app.engine.languages import ENGLISH
from app.engine.lexicon import Lexicon
from app.engine.strategies import most_words
from app.engine.view import PlayerView
from tests.support.games import played
from tests.support.lexicons import english_words, lexicon_of


def first(words):
    return words[0]


def forced_from_most_words(lexicon, length, seed):
    choose = Random(seed).choice
    game = Game(opening_stand_in(lexicon, length, choose), Rules(26))
    while not game.is_over:
        game = cheat(game, next_letter(PlayerView.of(game), lexicon, most_words), lexicon, choose)
    return game.wrong_count


def most_misses_possible(position):
    if position.count == 1:
        return 26 - position.lives
    return max(map(most_misses_possible, position.replies(most_words(position))))


@pytest.mark.parametrize("seed", range(5))
def test_it_forces_two_misses_where_the_largest_family_forces_none(seed):
    assert forced_from_most_words(lexicon_of("coed feud fogs funk gums jugs"), 4, seed) == 2


@pytest.mark.parametrize("seed", range(10))
def test_it_forces_as_many_misses_as_any_host_could(seed):
    lexicon = Lexicon(Random(seed).sample(english_words(5), 150), ENGLISH)
    start = lexicon.position(PlayerView("_____", lives_left=26))
    assert forced_from_most_words(lexicon, 5, seed) == most_misses_possible(start)


@pytest.mark.parametrize("vowel_help", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_a_fair_host_with_the_last_word_would_have_given_every_answer(seed, vowel_help):
    dice = Random(seed)
    words = [*dice.sample(english_words(4), 200), "café", "cafe", "Cave", "fête", "wi-fi"]
    lexicon = Lexicon(words, ENGLISH)
    guesses = [*ENGLISH.keys, *dice.sample(words[:200], 4)]
    dice.shuffle(guesses)
    games = [Game(opening_stand_in(lexicon, 4, dice.choice), Rules(15, vowel_help))]
    while not games[-1].is_over:
        games.append(cheat(games[-1], guesses.pop(), lexicon, dice.choice))
    shown = games[-1].word
    assert shown.text in words
    for game in games:
        assert PlayerView.of(replace(game, word=shown)) == PlayerView.of(game)


@pytest.mark.parametrize("seed", range(5))
def test_an_accent_once_shown_never_changes(seed):
    lexicon = lexicon_of("bébé bebe dede")
    assert cheat(played("bébé", "e"), "b", lexicon, Random(seed).choice).mask == "bébé"


def test_a_whole_word_is_dodged_until_no_other_fits():
    lexicon = lexicon_of("cat cot")
    dodged = cheat(played("cat"), "CAT", lexicon, first)
    assert (dodged.word.text, dodged.wrong_count) == ("cot", 1)
    assert cheat(dodged, "cot", lexicon, first).status is Status.WON


def test_it_takes_the_last_life_when_it_can():
    lexicon = lexicon_of("bat cat fat hat mat dog")
    assert cheat(played("cat", lives=1), "a", lexicon, first).status is Status.LOST


def test_equally_good_replies_vary():
    lexicon = lexicon_of("ab ba")
    masks = {cheat(played("ab"), "a", lexicon, Random(seed).choice).mask for seed in range(10)}
    assert masks == {"a_", "_a"}


def test_a_word_that_has_left_the_dictionary_is_played_fairly():
    assert cheat(played("emu"), "e", lexicon_of("yaks"), first).mask == "e__"


@pytest.mark.parametrize(
    ("game", "typed", "refusal"),
    [
        (played("cat", "c"), "c", RepeatedGuess),
        (played("cat"), "7", InvalidGuess),
        (played("cat"), "horse", WrongLength),
        (played("cat", "cat"), "z", GameOver),
    ],
)
def test_it_refuses_what_a_fair_host_refuses(game, typed, refusal):
    with pytest.raises(refusal):
        cheat(game, typed, lexicon_of("cat cot"), first)


def test_a_length_that_no_word_has_is_refused():
    with pytest.raises(NoSuchWord, match="no word of 9 letters"):
        opening_stand_in(lexicon_of("cat"), 9, first)


def test_the_cheater_keeps_to_a_hint():
    lexicon = lexicon_of("cat cot bat bet bit but")
    game = give_hint(played("cat"), lexicon, min)
    for letter in "ba":
        game = cheat(game, letter, lexicon, min)
    assert (game.mask, game.word.text, game.lives_left) == ("c__", "cot", 3)


def test_the_cheater_calls_it_the_last_letter_only_if_that_is_true_of_every_word():
    game = played("papa", "a")
    assert give_hint(game, lexicon_of("papa data"), min).mask == "da_a"
    with pytest.raises(LastLetter):
        give_hint(game, lexicon_of("papa mama"), min)

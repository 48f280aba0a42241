import pytest

from app.engine.giveaways import Answers
from app.engine.languages import alphabet_for
from app.engine.missing_letters import with_letters_missing
from app.engine.word import word_from


def words_in(language, *written):
    return [word_from(it, alphabet_for(language)) for it in written]


@pytest.mark.parametrize(
    ("language", "written", "clue", "printed"),
    [
        ("en", ["ship"], "The SHIP is shipping.", "The _____ is _____ping."),
        ("en", ["dog"], "Eats hotdogs", "Eats hot_____s"),
        ("en", ["puppy", "dog"], "Young dogs", "Young _____s"),
        ("en", ["egg", "hen", "a"], "When a hen lays", "When a _____ lays"),
        ("en", ["is"], "This is it", "This _____ it"),
        ("en", ["grey / gray"], "Gray, in America", "_____, in America"),
        ("en", ["ice cream"], "An ice-cream van", "An _____ van"),
        ("en", ["don't"], "I don’t know", "I _____ know"),
        ("en", ["to run"], "Running", "_____ning"),
        ("en", ["sun", "rain", "rainbow"], "A rainbow 🌈", "A _____ 🌈"),
        ("fr", ["l'école (f)"], "Ecole primaire", "_____ primaire"),
        ("fr", ["le cœur"], "Par coeur, sœur", "Par _____, sœur"),
        ("de", ["das Haus"], "Das Haustier", "Das _____tier"),
        ("tr", ["ırmak"], "IRMAK akar", "_____ akar"),
        ("he", ["שָׁלוֹם"], "השלום בא", "ה_____ בא"),
        ("ar", ["كَلْب"], "الكلب ينبح", "ال_____ ينبح"),
    ],
)
def test_a_clue_loses_its_own_word_and_the_other_answers(language, written, clue, printed):
    words = words_in(language, *written)
    assert Answers(words).blanked_in(clue, clue_for=words[0]) == printed


def masks_of(language, *written):
    words = words_in(language, *written)
    return [with_letters_missing(word, Answers(words)).mask for word in words]


def test_the_missing_letters_never_change():
    """Or sheets that are already printed would not match their answers."""
    assert masks_of("en", "cat", "elephant", "ice cream", "I") == [
        "c_t",
        "ele___nt",
        "i__ _r_am",
        "_",
    ]


@pytest.mark.parametrize("pair", [("rain", "rainbow"), ("ship", "shipment"), ("tea", "tea towel")])
def test_what_shows_of_a_word_does_not_spell_another(pair):
    assert pair[0] not in masks_of("en", *pair)[1]

from app.engine.cheater import cheat
from app.engine.review import cheaters_hand, coach
from tests.support.games import played
from tests.support.lexicons import lexicon_of

WORDS = lexicon_of("cat cot cut dog")


def test_the_coach_weighs_each_guess_against_the_likeliest_letter():
    notes = coach(played("cot", "d", "cat", "o").give_up(), WORDS)
    assert [(it.guess.text, it.hit, it.words_possible, it.chance) for it in notes] == [
        ("d", False, 4, 1 / 4),
        ("cat", False, 3, 1 / 3),
        ("o", True, 2, 1 / 2),
    ]
    assert [(it.best_letter, it.best_chance) for it in notes] == [("c", 0.75), ("c", 1), ("c", 1)]


def test_the_coach_estimates_once_no_word_fits():
    last = coach(played("Ice-cream", *"iceram"), WORDS)[-1]
    assert (last.mask, last.words_possible) == ("Ice-crea_", 0)
    assert 0 < last.chance <= last.best_chance < 1


def test_the_coach_knows_what_vowel_help_gave_away():
    (note,) = coach(played("cot", "z", vowel_help=True, lives=1), lexicon_of("cot act cry"))
    assert note.words_possible == 1


def test_a_game_with_no_guesses_has_nothing_to_review():
    game = played("cat").give_up()
    assert coach(game, WORDS) == cheaters_hand(game, WORDS) == []


def test_the_hand_shows_the_words_left_and_the_words_dodged():
    game = played("cat")
    for guess in ("d", "a", "cot", "cut"):
        game = cheat(game, guess, WORDS, min)
    assert [(it.words_left, it.dodged, it.hit) for it in cheaters_hand(game, WORDS)] == [
        (3, ("dog",), False),
        (2, ("cat",), False),
        (1, ("cot",), False),
        (1, (), True),
    ]

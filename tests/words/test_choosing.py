from app.words.choosing import choose_fresh, still_to_win
from app.words.word_list import Entry

ENTRIES = [Entry("ant"), Entry("bee")]


def test_a_new_pass_does_not_open_with_the_word_just_played():
    assert {choose_fresh(ENTRIES, ["ant", "bee"]).word for _ in range(30)} == {"ant"}


def test_a_list_of_one_word_repeats_it():
    assert choose_fresh(ENTRIES[:1], ["ant", "ant"]).word == "ant"


def test_words_that_have_left_the_list_do_not_matter():
    assert choose_fresh(ENTRIES, ["ant", "wasp"]).word == "bee"


def test_a_missed_word_comes_back_before_a_won_one_but_not_at_once():
    ant, bee = ENTRIES[:2]
    assert still_to_win([ant, bee], {"bee"}, ["ant", "ant", "bee"]) == [ant]
    assert still_to_win([ant, bee], {"bee"}, ["bee", "ant"]) == [ant, bee]

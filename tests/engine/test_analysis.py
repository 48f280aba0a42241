from app.engine.analysis import HardWord, Opening, RepeatPattern, analyze
from tests.support.lexicons import lexicon_of

WORDS = lexicon_of("noon deed need wi-fi bat cat hat")


def analysis(top=10):
    return analyze(WORDS, top, lambda done: None)


def test_letters_are_counted_by_length_and_place():
    three, four = analysis().lengths
    assert (three.length, three.words, four.length, four.words) == (3, 3, 4, 4)
    assert list(three.letters.items())[:3] == [("a", 3), ("t", 3), ("b", 1)]
    assert four.positions[0] == {"n": 2, "d": 1, "w": 1}
    assert analysis().letters["e"] == 2


def test_an_opening_goes_on_while_its_letters_miss():
    assert analysis().lengths[1].opening == [
        Opening("d", 2, 4),
        Opening("f", 1, 2),
        Opening("n", 1, 1),
    ]


def test_repeated_letters_are_grouped_by_pattern():
    assert analysis(top=2).patterns == [
        RepeatPattern("abba", 2, "deed"),
        RepeatPattern("abbc", 1, "need"),
    ]


def test_the_hardest_word_costs_the_most_misses():
    assert analysis(top=1).hardest == [HardWord("hat", 2)]


def test_progress_adds_up_to_every_word():
    steps = []
    analyze(WORDS, 1, steps.append)
    assert sum(steps) == len(WORDS)

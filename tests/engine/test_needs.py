import pytest

from app.engine.spelling.needs import Try, profile_of
from app.engine.spelling.orthography import Orthography


def profile(spellings, group=""):
    """From "chip:ship chin": a word alone was spelled right."""
    pairs = [(it.split(":")[0], it.split(":")[-1]) for it in spellings.split()]
    return profile_of([Try(word, Orthography("en"), group, it, it != word) for word, it in pairs])


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        ("chip:ship chin:shin much:mush", ["wrote sh for ch, 3 times of 3"]),
        ("chip:ship chin:shin much shop cat", ["wrote sh for ch, 2 times of 3"]),
        ("chip:ship chin:shin much:zzz", ["wrote sh for ch, 2 times of 2"]),
        ("chip:ship chin:cin much", ["misspelled ch, 2 times of 3"]),
        ("rabbit:rabit bell:bel miss feet cat", ["missed a double letter, 2 times of 3"]),
        ("cake:cak time:tim horse the", ["missed a silent e, 2 times of 3"]),
        ("jump:jup lamp:lap mat cat", ["left out m, 2 times of 3"]),
        ("jump:jup frog:fog cat", ["left out a letter, 2 times of 3"]),
        ("chip:ship chin much", []),
        ("church:shursh", []),
        ("chip:dog chin:dog much:dog", []),
        ("bed:ded bat:dat " + 9 * "bin ", []),
    ],
)
def test_only_a_repeated_mistake_is_told(spellings, expected):
    assert [str(need.said) for need in profile(spellings).needs_to_tell] == expected


def test_a_group_is_told_unless_a_pattern_explains_it():
    (explained,) = profile("chip:ship chin:shin much", "Week 1").needs_to_tell
    assert str(explained.said) == "wrote sh for ch, 2 times of 3"
    (group,) = profile("chip:dog chin:dog much", "Week 1").needs_to_tell
    assert str(group.said) == "missed 2 of 3 words in “Week 1”"


def test_missing_half_the_words_needs_help_but_one_slip_does_not():
    assert profile("chip:dog chin:dog much cat").needs_help
    assert not profile("chip:dog chin:dog much cat hat").needs_help
    assert not profile("chip:ship").needs_help

import pytest

from app.words.reading import read_word_list


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("otter - swims\nheron- a tall bird\nvole -a small rodent", ["otter", "heron", "vole"]),
        ("otter–swims\nwi-fi–a network", ["otter", "wi-fi"]),
        ("Haupt- und Nebensatz\nder Satz", ["Haupt- und Nebensatz", "der Satz"]),
        ("\x1b[32motter\x1b[0m\nheron", ["otter", "heron"]),
        ("otter, heron and vole", ["otter", "heron", "vole"]),
        ("newt, otter, heron, and vole.", ["newt", "otter", "heron", "vole"]),
    ],
)
def test_hasty_typing_is_read_as_it_was_meant(text, words):
    assert [entry.word for entry in read_word_list(text).entries] == words


@pytest.mark.parametrize("text", ["otter-swims in rivers\nheron-a tall bird", "otter/heron/vole"])
def test_what_could_be_read_two_ways_says_so(text):
    assert "One word or phrase on each line" in read_word_list(text).warnings[0]

"""Languages, and the notes on single entries."""

import pytest

from app.words.reading import read_word_list


@pytest.mark.parametrize(
    ("text", "language", "suggested"),
    [
        ("otter\ncafé\nthe vole", "en", None),
        ("niño\ncasa", "en", "es"),
        ("der Mann\ndie Frau", "en", "de"),
        ("Spanish,English\nperro,dog", "en", "es"),
        ("кот\tcat\nсобака\tdog", "ru", None),
        ("кіт\nсобака", "uk", None),
        ("γάτα", "el", None),
    ],
)
def test_the_script_chooses_the_language_and_the_words_may_suggest_another(
    text, language, suggested
):
    reading = read_word_list(text, choices={"language": "klingon"})
    assert (reading.language, reading.suggested_language) == (language, suggested)


@pytest.mark.parametrize(
    ("line", "gives_away"),
    [
        ("otter\tOtters swim", True),
        ("café\ta small cafe", True),
        ("der Hunger\thunger", True),
        ("le chat / la chatte\tune chatte", True),
        ("cat\tnot cattle", False),
        ("the end\tthe last part", False),
    ],
)
def test_a_clue_that_gives_its_word_away_is_pointed_out(line, gives_away):
    notes = read_word_list(line).notes
    assert ["gives the word away" in str(note.text) for note in notes] == [True] * gives_away


def test_letters_that_will_show_from_the_start_are_pointed_out():
    reading = read_word_list("otter\ncafé 24\nI love Москва\nHello 世界\nvole")
    assert [note.index for note in reading.notes] == [2, 3]
    assert all("shows from the start" in warning for warning in reading.warnings)


def test_what_the_school_filter_would_stop_is_kept_and_pointed_out():
    reading = read_word_list("otter\tswims\nshit\trude\nvole\ta little shit")
    assert len(reading.entries) == 3
    assert [note.index for note in reading.notes] == [1, 2]
    assert all("school filter" in warning for warning in reading.warnings)

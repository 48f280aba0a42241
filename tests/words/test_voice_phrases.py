import pytest

from app.engine.languages import ALPHABETS
from app.engine.word import word_from
from app.words.voice.catalogue import SUGGESTED_VOICES
from app.words.voice.download import VOICE_NAME
from app.words.voice.phrases import CARRIERS, clue_phrase, word_phrase


def test_every_language_has_a_carrier_and_all_but_latin_a_voice():
    assert set(CARRIERS) == set(ALPHABETS) == {*SUGGESTED_VOICES, "la"}
    assert all(VOICE_NAME.fullmatch(voice.name) for voice in SUGGESTED_VOICES.values())


@pytest.mark.parametrize(
    ("language", "written", "said_as", "text"),
    [
        ("en", "grey / gray", "", "The word is: grey."),
        ("en", "read", "red", "The word is: red."),
        ("en", "How are you?", "", "The word is: How are you?"),
        ("en", "cat", "[[k]] {0}", "The word is: k 0."),
        ("de", "der Hund", "", "Das Wort ist: der Hund."),
    ],
)
def test_a_word_is_said_in_its_carrier(language, written, said_as, text):
    assert word_phrase(word_from(written, ALPHABETS[language]), said_as) == (language, text)


@pytest.mark.parametrize(
    ("language", "clue", "phrase"),
    [
        ("en", "The ____ sat on the mat", ("en", "The, sat on the mat.")),
        ("en", "_ _ _ and chips", ("en", "and chips.")),
        ("en", "🐱", None),
        ("en", "", None),
        ("en", "кошка", ("ru", "кошка.")),
        ("ru", "cat", ("en", "cat.")),
        ("fr", "the dog", ("en", "the dog.")),
        ("fr", "Il aboie et garde la maison", ("fr", "Il aboie et garde la maison.")),
        ("de", "Es hat vier Beine", ("de", "Es hat vier Beine.")),
        ("es", "7", ("es", "7.")),
    ],
)
def test_a_clue_is_read_in_its_own_language_without_its_gaps(language, clue, phrase):
    assert clue_phrase(clue, language) == phrase

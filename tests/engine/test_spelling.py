import pytest

from app.engine.languages import alphabet_for
from app.engine.spelling import accent_keys, is_spelled_right


@pytest.mark.parametrize(
    ("language", "word", "typed", "is_right"),
    [
        ("fr", "élève", "eleve", False),
        ("fr", "élève", " E\u0301lève ", True),
        ("fr", "l'eau", "l’eau", True),
        ("fr", "Ça va ?", "ça va?", True),
        ("de", "Straße", "Strasse", False),
        ("en", "ice cream", "icecream", False),
        ("tr", "Işık", "ışık", True),
    ],
)
def test_accents_count_but_case_does_not(language, word, typed, is_right):
    assert is_spelled_right(typed, word, alphabet_for(language)) is is_right


def test_accent_keys_are_the_languages_and_any_more_that_the_words_need():
    assert accent_keys(alphabet_for("de"), ["Bär"]) == list("äöüß")
    assert set(accent_keys(alphabet_for("en"), ["fenêtre"])) > set("éèêë")
    assert accent_keys(alphabet_for("en"), ["otter"]) == []

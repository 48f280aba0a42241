import pytest

from app.engine.languages import alphabet_for
from app.engine.spelling.check import is_spelled_right, letter_keys, sign_keys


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
        ("tr", "dağ", "dag", False),
        ("en", "hen.", "hen", True),
        ("en", "hen", "hen.", True),
        ("en", "e.g.", "eg", False),
        ("en", "cat 🐱", "cat", True),
        ("en", "👩🏽‍🏫 teacher", "teacher", True),
        ("en", "run (v.)", "run", True),
        ("en", "(to) run", "to run", True),
        ("en", "grey / gray", "gray", True),
        ("en", "grey / gray", "grey / gray", True),
        ("en", "AC/DC", "AC", False),
        ("fr", "ami(e)", "amie", True),
        ("fr", "ami(e)", "amis", False),
        ("fr", "fatigué(e)", "fatiguee", False),
        ("fr", "coeur", "cœur", True),
        ("fr", "Œuf", "oeuf", True),
        ("fr", "je voudrais…", "je voudrais", True),
        ("da", "æble", "aeble", False),
        ("de", "der/die Lehrer/in", "die Lehrerin", True),
        ("de", "der/die Lehrer/in", "der Lehrerin", False),
        ("de", "der Hund, -e", "der Hunde", False),
        ("es", "¿Qué tal?", "qué tal?", True),
        ("ru", "молоко́", "молоко", True),
        ("ru", "молоко", "молоко́", True),
        ("ru", "ёлка", "елка", True),
        ("ru", "сестра", "сёстра", False),
        ("ru", "чай", "чаи", False),
        ("uk", "Украї́на", "україна", True),
        ("uk", "Украї́на", "украіна", False),
        ("la", "fēmina, -ae f.", "femina", True),
        ("el", "γάτα", "γατα", False),
        ("he", "שָׁלוֹם", "שלום", True),
        ("he", "ג׳ירפה", "ג'ירפה", True),
        ("ar", "مَدْرَسَةٌ", "مدرسة", True),
        ("ar", "أَسَد", "اسد", False),
    ],
)
def test_accents_count_but_case_does_not(language, word, typed, is_right):
    assert is_spelled_right(typed, word, alphabet_for(language)) is is_right


def test_accent_keys_are_the_languages_and_any_more_that_the_words_need():
    assert letter_keys(alphabet_for("de"), ["Bär"])[26:] == list("äöüß")
    assert set(letter_keys(alphabet_for("en"), ["fenêtre"])) > set("éèêë")
    assert letter_keys(alphabet_for("en"), ["otter"])[26:] == []


@pytest.mark.parametrize(
    ("word", "keys"),
    [("jack-o’-lantern 🎃", ""), ("R2-D2", "0123456789"), ("Why?", "!,.?"), ("R&B", "!&,.?")],
)
def test_signs_come_in_whole_sets(word, keys):
    assert sign_keys(alphabet_for("en"), [word]) == list(keys)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("ru", "молоко́"),
        ("he", "שָׁלוֹם"),
        ("ar", "مَدْرَسَة"),
        ("la", "Sȳria"),
        ("tr", "İzmir"),
        ("fr", "ex æquo"),
        ("sv", "idé"),
        ("en", "apple /ˈæpəl/"),
    ],
)
def test_optional_marks_and_notes_add_no_accent_keys(language, word):
    alphabet = alphabet_for(language)
    assert letter_keys(alphabet, [word]) == letter_keys(alphabet, [])

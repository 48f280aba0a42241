import random

import pytest

from app.engine.languages import ALPHABETS
from app.engine.spelling.mistakes import read_spelling
from app.engine.spelling.orthography import Orthography


def named(typed, word, orthography):
    mistakes = read_spelling(typed, word, orthography).mistakes
    return ", ".join(sorted(f"{it}>{name}" if name else kind for (kind, name), it in mistakes))


@pytest.mark.parametrize(
    ("language", "word", "typed", "expected"),
    [
        ("en", "chip", "ship", "sh>ch"),
        ("en", "much", "mush", "sh>ch"),
        ("en", "chip", "cip", "c>ch"),
        ("en", "chip", "shep", "e>i, sh>ch"),
        ("en", "bed", "ded", "d>b"),
        ("en", "bed", "deb", "b>d, d>b"),
        ("en", "phone", "fon", "f>ph, silent-e-missed"),
        ("en", "rain", "rane", "a-e>ai"),
        ("en", "cake", "caik", "ai>a-e"),
        ("en", "night", "nite", "i-e>igh"),
        ("en", "saw", "sor", "or>aw"),
        ("en", "feet", "fet", "e>ee"),
        ("en", "box", "boks", "ks>x"),
        ("en", "station", "stashun", "shun>tion"),
        ("en", "friend", "freind", "ei>ie"),
        ("en", "bubble", "bubel", "double-missed, el>le"),
        ("en", "carry", "cary", "double-missed"),
        ("en", "bell", "bel", "double-missed"),
        ("en", "necessary", "neccesary", "double-added, double-missed"),
        ("en", "from", "form", "swapped"),
        ("en", "girl", "gril", "ri>ir"),
        ("en", "back", "bakk", "kk>ck"),
        ("en", "hoping", "hopping", "double-added"),
        ("en", "jump", "jup", ">m, left-out"),
        ("en", "slip", "sep", ">l, e>i, left-out"),
        ("en", "went", "whent", "wh>w"),
        ("en", "film", "filum", "added"),
        ("en", "house", "hous", "silent-e-missed"),
        ("en", "hop", "hope", "silent-e-added"),
        ("en", "she", "sh", ">e, left-out"),
        ("en", "don’t", "dont", "sign-missed"),
        ("en", "ice cream", "icecream", "sign-missed"),
        ("en", "grey / gray", "grai", "ai>ay"),
        ("en", "London", "london", ""),
        ("fr", "été", "ete", "accent-missed"),
        ("fr", "ami", "amì", "accent-added"),
        ("fr", "bateau", "bato", "o>eau"),
        ("fr", "amie", "ami", "silent-e-missed"),
        ("fr", "manger", "mangé", "é>er"),
        ("de", "Schule", "Shule", "sh>sch"),
        ("de", "Katze", "Katz", ">e, left-out"),
        ("de", "Bär", "Bar", "a>ä"),
        ("es", "llave", "yave", "y>ll"),
        ("es", "niño", "nino", "n>ñ"),
        ("nl", "trein", "trijn", "ij>ei"),
        ("pl", "rzeka", "żeka", "ż>rz"),
        ("fi", "tuuli", "tuli", "double-missed"),
        ("tr", "ılık", "ILİK", "i>ı"),
        ("ru", "молоко", "малако", "а>о"),
        ("el", "είναι", "ίναι", "ι>ει"),
        ("he", "שָׁלוֹם", "שלומ", "מ>ם"),
        ("ar", "أسد", "اسد", "ا>أ"),
    ],
)
def test_mistakes_are_named(language, word, typed, expected):
    assert named(typed, word, Orthography(language)) == expected


def test_a_lists_own_pattern_is_one_piece():
    assert named("sop", "stop", Orthography("en", frozenset({"st"}))) == "s>st"


@pytest.mark.parametrize("typed", ["dog", "zzzz", "c", "shoe", "?", ".", "chip" * 40])
def test_a_wild_guess_is_no_evidence(typed):
    assert read_spelling(typed, "chip", Orthography("en")) == (frozenset(), frozenset())


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_mistake_had_its_chance(language):
    chance, mistakes = random.Random(language), 0
    letters = ALPHABETS[language].keys + 3 * ALPHABETS[language].vowels + "eeé' "
    for _ in range(100):
        word = "".join(chance.choices(letters, k=6)).strip()
        at = chance.randrange(len(word))
        typed = word[:at] + "".join(chance.choices(letters, k=chance.randrange(3))) + word[at + 1 :]
        reading = read_spelling(typed, word, Orthography(language))
        assert {it.topic for it in reading.mistakes} <= reading.chances, (word, typed)
        mistakes += len(reading.mistakes)
    assert mistakes > 50

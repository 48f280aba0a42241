"""A suggested language is right, or there is none."""

from itertools import combinations

import pytest

from app.engine.languages import ALPHABETS
from app.words.builtin import builtin_lists
from app.words.lexicons import builtin_words
from app.words.reading import read_word_list
from app.words.reading.language import language_of_words

WORDS = {
    "ar": "قطة, كلب, بيت",
    "cs": "kočka, pes, dům, škola, mléko, kůň, káva, řeka",
    "da": "en hund, et æble, at gå, rød, blå, skole, idé, en bjørn",
    "de": "der Bär, die Tür, Löwe, Straße, Mädchen, Schule, das Café, grün",
    "el": "η γάτα, ο σκύλος, σπίτι",
    "es": "el niño, la canción, árbol, pingüino, café, perro, de nada, país",
    "fi": "kissa, pöytä, äiti, yö, koira, hyvää, šakki, talo",
    "fr": "l'école, le garçon, élève, forêt, Noël, cœur, de rien, la maison",
    "he": "חתול, כלב, בית",
    "it": "la città, il caffè, perché, lunedì, però, più, gatto, le scuole",
    "la": "puella, rēx, amō, de facto, aqua, īnsula, poëta, canis",
    "nb": "ei jente, et eple, å gå, rød, blåbær, kafé, fôr, en bjørn",
    "nl": "de hond, het huis, België, ruïne, café, carrière, coördinatie, een kat",
    "pl": "żółw, góra, książka, pies, koń, mleko, ręka, śnieg",
    "pt": "o cão, a maçã, você, avó, água, café, lição, os gatos",
    "ru": "кошка, ёж, дом",
    "sv": "en björn, ett äpple, häst, gå, röd, skola, idé, att läsa",
    "tr": "köpek, çiçek, kuş, ağaç, İstanbul, kâğıt, gül, kedi",
    "uk": "кіт, їжак, дім",
}


@pytest.mark.parametrize("code", sorted(ALPHABETS.keys() - {"en"}))
def test_no_few_words_of_a_language_suggest_another(code, monkeypatch):
    english = frozenset(builtin_words("en"))  # read once, and not for each of a hundred lists
    monkeypatch.setattr("app.words.reading.language.builtin_words", lambda _: english)
    words = WORDS[code].split(", ")
    suggested = {language_of_words(few) for size in (1, 2, 3) for few in combinations(words, size)}
    assert suggested <= {code, None}
    assert language_of_words(words) == (code if ALPHABETS[code].script == "Latin" else None)


@pytest.mark.parametrize(
    "words",
    [
        "café, naïve",
        "café, naïve, cat, dog",
        "café, naïve, façade",
        "crème brûlée, apple, bread, cheese",
        "jalapeño, piñata, pepper, party, candle",
        "doppelgänger, über, ghost, twin, mirror",
        "die out, die down, give up",
        "a cat, a dog, the hen, to run",
    ],
)
def test_english_with_borrowed_words_is_english(words):
    assert language_of_words(words.split(", ")) is None


def test_each_built_in_list_suggests_its_own_language_or_none():
    for name, word_list in builtin_lists().items():
        assert language_of_words([it.word for it in word_list.entries]) in (name[:2], None), name


def test_a_heading_suggests_no_keyboard_in_another_script():
    assert read_word_list("Greek,Meaning\ntele,far\nphone,sound").suggested_language is None

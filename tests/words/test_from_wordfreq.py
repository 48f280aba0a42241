"""The German, Spanish, French and Italian words: how they are chosen, and those that ship."""

import pytest

from app.words.builtin import graded_lists
from app.words.from_wordfreq import build
from app.words.from_wordfreq.build import Form, Labels, build_dictionary, build_lists, read_labels
from app.words.lexicons import builtin_words

FORMS = [
    Form("Haus", "Haus"),
    Form("Häuser", "Haus"),
    Form("Reise", "Reise"),
    Form("reise", "reisen"),
    Form("reisen", "reisen"),
    Form("Peter", "Peter"),
    Form("Peters", "Peter"),
    Form("töten", "töten"),
    Form("tötet", "töten"),
    Form("Schlampe", "Schlampe"),
    Form("Schlampen", "Schlampe"),
    Form("happy", "happy", looks_english=True),
    Form("nähmlich", "nähmlich", is_checked=False),
]
LABELS = Labels(frozenset({"Haus"}), frozenset({"Haus", "Reise"}), frozenset({"töten"}))

every_language = pytest.mark.parametrize("language", ["de", "es", "fr", "it"])


def test_a_dictionary_has_inflections_but_no_names_slips_or_unfit_families():
    assert build_dictionary(FORMS, LABELS, "de") == ["Haus", "Häuser", "Reise", "reisen"]


def test_leaving_a_word_out_brings_in_no_unread_one(monkeypatch):
    monkeypatch.setattr(build, "BASES_READ", 1)
    assert build_dictionary([Form("töten", "töten"), *FORMS[3:5]], LABELS, "de") == [
        "Haus",
        "Reise",
    ]


def test_a_word_takes_its_easiest_level_and_a_rare_unlabelled_one_is_hard(monkeypatch):
    monkeypatch.setattr(build, "_TOO_COMMON_TO_BE_HARD", 1)
    lists = build_lists(FORMS, LABELS, "de")
    assert lists == {"easy": ["Haus"], "medium": ["Reise"], "hard": ["reisen"]}


@every_language
def test_the_shipped_lists_follow_their_labels(language):
    easy, medium, hard = ({it.word for it in each.entries} for each in graded_lists(language))
    labels, dictionary = read_labels(language), set(builtin_words(language))
    assert min(len(easy), len(medium), len(hard)) >= 400
    assert easy <= labels.known_by_8
    assert medium <= labels.known_by_11
    assert hard.isdisjoint(labels.known_by_8 | labels.known_by_11)
    assert easy | medium | hard <= dictionary
    assert dictionary.isdisjoint(labels.left_out)


@pytest.mark.parametrize(
    ("language", "known", "unknown"),
    [
        ("de", "Hund Hunde Straße groß spielt", "hund Strasse Berlin Thomas getötet Waffen"),
        ("es", "niño niños canción jugamos", "nino madrid carlos mataron drogas"),
        ("fr", "école écoles cœur jouons", "ecole coeur jacques tué drogues"),
        ("it", "città gatti giochiamo", "citta milano giovanni ucciso droghe"),
    ],
)
def test_a_shipped_dictionary_has_everyday_words_as_they_are_written(language, known, unknown):
    assert set(builtin_words(language)) & {*known.split(), *unknown.split()} == set(known.split())

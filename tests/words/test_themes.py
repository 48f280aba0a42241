"""The themed lists, which are model-written and give every word a clue."""

import unicodedata
from collections import Counter

import pytest

from app.engine.word import accept_word
from app.sentences import Sentence
from app.words.builtin import WordList, builtin_title, graded_lists, written_lists
from app.words.school_filter import is_fit_for_school

THEMES = list(written_lists().values())

every_theme = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)


def language_of(theme: WordList) -> str:
    return theme.id.partition("-")[0]


def texts_of(theme: WordList) -> list[str]:
    return [theme.title, *(text for entry in theme.entries for text in (entry.word, entry.clue))]


@pytest.mark.parametrize(
    ("language", "fewest"), [("en", 12), ("it", 4), ("es", 4), ("fr", 4), ("de", 4)]
)
def test_each_language_has_a_choice_of_themes(language: str, fewest: int) -> None:
    assert sum(language_of(theme) == language for theme in THEMES) >= fewest


@every_theme
def test_a_theme_has_at_least_forty_entries(theme: WordList) -> None:
    assert len(theme.entries) >= 40


@every_theme
def test_every_word_is_playable_as_written(theme: WordList) -> None:
    words = [entry.word for entry in theme.entries]
    assert [accept_word(word, theme.alphabet).text for word in words] == words


@every_theme
def test_every_word_has_a_short_clue(theme: WordList) -> None:
    assert [entry for entry in theme.entries if not 0 < len(entry.clue) < 80] == []


@every_theme
def test_no_clue_contains_its_word(theme: WordList) -> None:
    spell = theme.alphabet.spell
    assert [entry for entry in theme.entries if spell(entry.word) in spell(entry.clue)] == []


@every_theme
def test_no_word_or_clue_appears_twice(theme: WordList) -> None:
    counts = Counter(theme.alphabet.spell(entry.word) for entry in theme.entries)
    counts.update(entry.clue for entry in theme.entries)
    assert [text for text, count in counts.items() if count > 1] == []


@every_theme
def test_text_is_composed_and_has_no_stray_spaces(theme: WordList) -> None:
    texts = texts_of(theme)
    assert [unicodedata.normalize("NFC", " ".join(text.split())) for text in texts] == texts


@every_theme
def test_everything_is_fit_for_school(theme: WordList) -> None:
    language = language_of(theme)
    assert [text for text in texts_of(theme) if not is_fit_for_school(text, language)] == []


@pytest.mark.parametrize(
    "word_list", [*graded_lists("en"), *graded_lists("de"), *THEMES], ids=lambda it: it.id
)
def test_an_english_title_can_be_translated_and_any_other_stays_in_its_language(word_list):
    title = builtin_title(word_list.id)
    assert str(title) == word_list.title
    assert isinstance(title, Sentence) == (word_list.alphabet.code == "en")

import pytest

from app.engine.errors import WrongLength
from app.engine.game import Game, Rules, Status
from app.engine.languages import alphabet_for
from app.engine.word import Word


def with_articles(text, language):
    return Game(Word(text, alphabet_for(language), shows_articles=True), Rules())


@pytest.mark.parametrize(
    ("language", "word", "mask"),
    [
        ("de", "der Mann", "der ____"),
        ("de", "derb", "____"),
        ("de", "die", "___"),
        ("fr", "le chien / la chienne", "le _____ / la _______"),
        ("fr", "le/la professeur", "le/la __________"),
        ("fr", "L’œuf", "L’____"),
        ("fr", "ami(e)", "___(_)"),
        ("it", "un'amica", "un'_____"),
        ("en", "to be or not to be", "to __ __ ___ __ __"),
        ("fi", "se on", "__ __"),
    ],
)
def test_a_leading_article_shows_from_the_start(language, word, mask):
    assert with_articles(word, language).mask == mask


@pytest.mark.parametrize("guess", ["Mann", "der Mann", "dermann"])
def test_the_whole_word_wins_with_or_without_its_article(guess):
    assert with_articles("der Mann", "de").guess(guess).status is Status.WON


def test_a_guess_with_another_article_is_free():
    with pytest.raises(WrongLength):
        with_articles("der Mann", "de").guess("die Mann")

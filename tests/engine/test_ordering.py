import pytest

from app.engine.languages import alphabet_for
from app.engine.ordering import alphabetical_key


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "Ann Lee, Anna, émile, Eve, Łucja, Ñico, Nuria, Zoë, Іра"),
        ("de", "Arne, Ärne, Ava, Ömer, Oskar, Weiß, Weit, Zoe"),
        ("es", "Álvaro, Ana, Nuria, Ñico, Óscar, Pablo"),
        ("pl", "Lena, Łucja, Marek, Szymon, Ścibor, Zofia, Żaneta"),
        ("uk", "Ганна, Ґаля, Едуард, Євген, Зоя, Іра, Юля, Émile, Sam"),
        ("ar", "إبراهيم, أحمد, بسمة, يوسف"),
    ],
)
def test_names_are_in_the_languages_own_order(language, names):
    in_order, alphabet = names.split(", "), alphabet_for(language)
    backwards = in_order[::-1]
    assert sorted(backwards, key=lambda it: alphabetical_key(it, alphabet)) == in_order

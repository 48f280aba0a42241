from string import ascii_lowercase
from unicodedata import normalize

import pytest

from app.engine.errors import UnknownLanguage, UnplayableWord
from app.engine.languages import ALPHABETS, alphabet_for
from app.engine.text import without_accents
from app.engine.word import accept_word
from tests.support.games import played


@pytest.mark.parametrize(
    ("language", "word", "guesses", "mask"),
    [
        ("en", "Capricorn", "c", "C____c___"),
        ("en", "ISO9000", "", "___9000"),
        ("en", "wi-fi", "", "__-__"),
        ("en", "rock ’n’ roll!", "", "____ ’_’ ____!"),
        ("en", "piñata", "n", "__ñ___"),
        ("en", "Straße", "s", "S___ss_"),
        ("en", "Łódź øl", "lo", "Łó__ øl"),
        ("en", "þorn", "", "þ___"),
        ("en", "ﬁsh", "i", "_i__"),
        ("en", "soft\u00adly\u00a0 now", "", "______ ___"),
        ("en", "hi 👩‍🚀", "", "__ 👩‍🚀"),
        ("fr", "péremption", "e", "_é_e______"),
        ("fr", "élève", "É", "é_è_e"),
        ("fr", "garçon", "c", "___ç__"),
        ("fr", "cœur", "o", "_o___"),
        ("pt", "coração", "a", "___a_ã_"),
        ("es", "niño", "n", "n___"),
        ("es", "pingüino", "u", "____ü___"),
        ("es", "AÑO", "ñ", "_Ñ_"),
        ("de", "Größe", "os", "_____"),
        ("de", "Größe", "Öẞ", "__öß_"),
        ("tr", "Işık İzmir", "ı", "I_ı_ _____"),
        ("tr", "Işık İzmir", "İ", "____ İ__i_"),
        ("tr", "Işık İzmir", "I", "I_ı_ _____"),
        ("tr", "MİLLÎ", "i", "_İ__Î"),
        ("el", "σκύλος", "Συ", "σ_ύ__ς"),
        ("el", "σκύλος", "ς", "σ____ς"),
        ("ru", "ёжик мой", "еи", "__и_ ___"),
        ("ru", "за́мок", "а", "_а́___"),
        ("uk", "м'яч їжак", "і", "_'__ ____"),
        ("uk", "мʼяч", "", "_ʼ__"),
        ("pl", "żółw", "zol", "____"),
        ("cs", "chůze", "hu", "_h___"),
        ("sv", "smörgås", "oa", "_______"),
        ("da", "æble", "æ", "æ___"),
        ("nl", "ĳs", "j", "_j_"),
        ("la", "rēgīna", "e", "_ē____"),
        ("he", "שלום", "מ", "___ם"),
        ("he", "שָׁלוֹם", "ש", normalize("NFC", "שָׁ___")),
        ("ar", "أَسَد", "ا", "أَ__"),
        ("ar", "مدرسة", "ت", "____ة"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_language_uncovers_its_letters(language, word, guesses, mask, form):
    typed = [normalize(form, guess) for guess in guesses]
    assert played(normalize(form, word), *typed, language=language).mask == mask


def test_a_word_is_kept_as_it_was_written():
    assert played("Cœur de Straße", *"coeurdsta").word.text == "Cœur de Straße"


@pytest.mark.parametrize(
    ("word", "language"),
    [("niño", "en"), ("кот", "ru"), ("Їжак", "uk"), ("γάτα", "el"), ("כלב", "he"), ("قط", "ar")],
)
def test_with_no_language_the_script_chooses(word, language):
    assert accept_word(word).alphabet.code == language


@pytest.mark.parametrize(
    ("word", "language", "reason"),
    [
        ("", None, "no letter to guess"),
        ("1 2 3!", None, "no letter to guess"),
        ("snake_case", None, "cannot contain _ or \\+"),
        ("C++", None, "cannot contain _ or \\+"),
        ("日本語", None, "script that has no alphabet"),
        ("кот", "en", "on the English keyboard"),
        ("a" * 81, None, "at most 80 characters"),
    ],
)
def test_an_unplayable_word_is_refused_with_the_reason(word, language, reason):
    with pytest.raises(UnplayableWord, match=reason):
        played(word, language=language)


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(UnknownLanguage, match="choose from ar, cs"):
        alphabet_for("tlh")


def test_the_english_keyboard_is_a_to_z_and_nothing_else():
    assert ALPHABETS["en"].keys == ascii_lowercase


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_both_key_orders_hold_each_letter_once_and_each_key_spells_itself(alphabet):
    assert sorted("".join(alphabet.typing_rows)) == sorted(set(alphabet.keys))
    assert alphabet.spell(alphabet.keys) == alphabet.keys
    assert set(alphabet.vowels) < set(alphabet.keys)
    assert alphabet.script != "Latin" or set(ascii_lowercase) <= set(alphabet.keys)


@pytest.mark.parametrize(
    ("text", "plain"), [("Zoë", "Zoe"), ("γάτα", "γατα"), ("שָׁלוֹם", "שלום"), ("रीमा", "रीमा")]
)
def test_accents_come_off_but_the_vowels_of_other_scripts_stay(text, plain):
    assert without_accents(text) == plain

"""The languages that can be played, each with the alphabet that its schools teach."""

import regex

from app.engine.alphabet import Alphabet
from app.engine.errors import UnknownLanguage

_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_DANO_NORWEGIAN = _A_TO_Z + "æøå"
_SWEDISH = _A_TO_Z + "åäö"

# Code, name, script, keys in ABC order, vowels, and the rows of the language's own keyboard.
_TABLE = [
    ("en", "English", "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("ar", "Arabic", "Arabic", "ابتثجحخدذرزسشصضطظعغفقكلمنهويء", "اوي",
     "ضصثقفغعهخحج شسيبلاتنمك ذءروزظطد"),
    ("cs", "Czech", "Latin", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž", "aáeéěiíoóuúůyý",
     "ěščřžýáíéó qwertzuiopú asdfghjklů yxcvbnmďťň"),
    ("da", "Danish", "Latin", _DANO_NORWEGIAN, "aeiouyæøå", "qwertyuiopå asdfghjklæø zxcvbnm"),
    ("nl", "Dutch", "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("fi", "Finnish", "Latin", _SWEDISH, "aeiouyåäö", "qwertyuiopå asdfghjklöä zxcvbnm"),
    ("fr", "French", "Latin", _A_TO_Z, "aeiouy", "azertyuiop qsdfghjklm wxcvbn"),
    ("de", "German", "Latin", _A_TO_Z + "äöüß", "aeiouäöü", "qwertzuiopü asdfghjklöä yxcvbnmß"),
    ("el", "Greek", "Greek", "αβγδεζηθικλμνξοπρστυφχψω", "αεηιουω", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    ("he", "Hebrew", "Hebrew", "אבגדהוזחטיכלמנסעפצקרשת", "אהוי", "קראטופ שדגכעיחל זסבהנמצת"),
    ("it", "Italian", "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("la", "Latin", "Latin", _A_TO_Z, "aeiouy", _QWERTY),
    ("nb", "Norwegian", "Latin", _DANO_NORWEGIAN, "aeiouyæøå", "qwertyuiopå asdfghjkløæ zxcvbnm"),
    ("pl", "Polish", "Latin", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "aąeęioóuy",
     _QWERTY + " ąćęłńóśźż"),
    ("pt", "Portuguese", "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("ru", "Russian", "Cyrillic", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "аеёиоуыэюя",
     "йцукенгшщзх фывапролджэ ячсмитьбюъё"),
    ("es", "Spanish", "Latin", "abcdefghijklmnñopqrstuvwxyz", "aeiou",
     "qwertyuiop asdfghjklñ zxcvbnm"),
    ("sv", "Swedish", "Latin", _SWEDISH, "aeiouyåäö", "qwertyuiopå asdfghjklöä zxcvbnm"),
    ("tr", "Turkish", "Latin", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", "aeıioöuü",
     "qwertyuıopğ asdfghjklşi zxcvbnmöçü"),
    ("uk", "Ukrainian", "Cyrillic", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "аеєиіїоуюя",
     "йцукенгшщзх фівапролджє ячсмитьбюїґ"),
]  # fmt: skip

ALPHABETS = {
    code: Alphabet(code, name, script, keys, vowels, tuple(rows.split()), code == "tr")
    for code, name, script, keys, vowels, rows in _TABLE
}
ENGLISH = ALPHABETS["en"]

_LANGUAGE_OF_SCRIPT = {
    regex.compile(rf"(?=\p{{L}})\p{{Script={ALPHABETS[code].script}}}"): code
    for code in ("en", "ru", "el", "he", "ar")
}
_ONLY_UKRAINIAN = frozenset("іїєґ")


def alphabet_for(language: str) -> Alphabet:
    try:
        return ALPHABETS[language.strip().lower()]
    except KeyError:
        codes = ", ".join(sorted(ALPHABETS))
        raise UnknownLanguage(f"That language has no keyboard here; choose from {codes}.") from None


def detect_alphabet(text: str) -> Alphabet | None:
    """The alphabet for the script that most of the tidy text is in, if any has one."""
    counts = {code: len(letter.findall(text)) for letter, code in _LANGUAGE_OF_SCRIPT.items()}
    language = max(counts, key=counts.__getitem__)
    if not counts[language]:
        return None
    if language == "ru" and not _ONLY_UKRAINIAN.isdisjoint(text.lower()):
        language = "uk"
    return ALPHABETS[language]

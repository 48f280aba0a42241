"""The languages that can be played, each with the alphabet that its schools teach."""

import regex

from app.engine.alphabet import Alphabet
from app.engine.errors import UnknownLanguage
from app.sentences import sentence

_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_DANO_NORWEGIAN = _A_TO_Z + "æøå"
_SWEDISH = _A_TO_Z + "åäö"

# Code, name, script, keys in ABC order, vowels, and the rows of the language's own keyboard.
_TABLE = [
    ("en", sentence("English"), "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("ar", sentence("Arabic"), "Arabic", "ابتثجحخدذرزسشصضطظعغفقكلمنهويء", "اوي",
     "ضصثقفغعهخحج شسيبلاتنمك ذءروزظطد"),
    ("cs", sentence("Czech"), "Latin", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
     "aáeéěiíoóuúůyý", "ěščřžýáíéó qwertzuiopú asdfghjklů yxcvbnmďťň"),
    ("da", sentence("Danish"), "Latin", _DANO_NORWEGIAN, "aeiouyæøå",
     "qwertyuiopå asdfghjklæø zxcvbnm"),
    ("nl", sentence("Dutch"), "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("fi", sentence("Finnish"), "Latin", _SWEDISH, "aeiouyåäö",
     "qwertyuiopå asdfghjklöä zxcvbnm"),
    ("fr", sentence("French"), "Latin", _A_TO_Z, "aeiouy", "azertyuiop qsdfghjklm wxcvbn"),
    ("de", sentence("German"), "Latin", _A_TO_Z + "äöüß", "aeiouäöü",
     "qwertzuiopü asdfghjklöä yxcvbnmß"),
    ("el", sentence("Greek"), "Greek", "αβγδεζηθικλμνξοπρστυφχψω", "αεηιουω",
     "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    ("he", sentence("Hebrew"), "Hebrew", "אבגדהוזחטיכלמנסעפצקרשת", "אהוי",
     "קראטופ שדגכעיחל זסבהנמצת"),
    ("it", sentence("Italian"), "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("la", sentence("Latin"), "Latin", _A_TO_Z, "aeiouy", _QWERTY),
    ("nb", sentence("Norwegian"), "Latin", _DANO_NORWEGIAN, "aeiouyæøå",
     "qwertyuiopå asdfghjkløæ zxcvbnm"),
    ("pl", sentence("Polish"), "Latin", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "aąeęioóuy",
     _QWERTY + " ąćęłńóśźż"),
    ("pt", sentence("Portuguese"), "Latin", _A_TO_Z, "aeiou", _QWERTY),
    ("ru", sentence("Russian"), "Cyrillic", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "аеёиоуыэюя",
     "йцукенгшщзх фывапролджэ ячсмитьбюъё"),
    ("es", sentence("Spanish"), "Latin", "abcdefghijklmnñopqrstuvwxyz", "aeiou",
     "qwertyuiop asdfghjklñ zxcvbnm"),
    ("sv", sentence("Swedish"), "Latin", _SWEDISH, "aeiouyåäö",
     "qwertyuiopå asdfghjklöä zxcvbnm"),
    ("tr", sentence("Turkish"), "Latin", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", "aeıioöuü",
     "qwertyuıopğ asdfghjklşi zxcvbnmöçü"),
    ("uk", sentence("Ukrainian"), "Cyrillic", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "аеєиіїоуюя",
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
        raise UnknownLanguage(
            sentence("That language has no keyboard here; choose from %(codes)s.", codes=codes)
        ) from None


def detect_alphabet(text: str) -> Alphabet | None:
    """The alphabet for the script that most of the tidy text is in, if any has one."""
    counts = {code: len(letter.findall(text)) for letter, code in _LANGUAGE_OF_SCRIPT.items()}
    language = max(counts, key=counts.__getitem__)
    if not counts[language]:
        return None
    if language == "ru" and not _ONLY_UKRAINIAN.isdisjoint(text.lower()):
        language = "uk"
    return ALPHABETS[language]

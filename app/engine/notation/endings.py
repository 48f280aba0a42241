"""The endings that vocabulary lists write for a second form: the "a" of "bueno/a"."""

from app.engine.text import tidy, without_accents

_SLAVIC_MASCULINE = "ый ий ой"
_GREEK_MASCULINE = "ος ός"

# Each ending, and the last letters of a word that it takes the place of. Otherwise it is added.
_TAKES_THE_PLACE_OF = {
    # Spanish, Italian, Portuguese, Latin and Polish
    "a": "o e us y i", "as": "os es o", "os": "o", "i": "o", "um": "us", "ora": "or",
    "ana": "án", "ona": "ón", "ina": "ín", "esa": "és ês e", "essa": "e", "triz": "tor",
    # French
    "e": "o y", "ne": "", "le": "", "te": "", "he": "", "che": "c", "se": "x r", "sse": "s x",
    "euse": "eux eur", "ve": "f", "ive": "if", "ère": "er", "ière": "ier", "ète": "et",
    "rice": "eur ore", "trice": "teur tore", "enne": "en", "ienne": "ien", "onne": "on",
    "elle": "el eau", "ette": "et",
    # German
    "in": "e", "innen": "e in", "r": "",
    # Russian and Ukrainian
    "ая": _SLAVIC_MASCULINE, "ое": _SLAVIC_MASCULINE, "ые": _SLAVIC_MASCULINE,
    "яя": "ий", "ее": "ий", "ие": "ий ой", "а": "ий", "е": "ий", "і": "ий",
    # Greek
    "η": _GREEK_MASCULINE, "ή": _GREEK_MASCULINE, "α": _GREEK_MASCULINE, "ά": _GREEK_MASCULINE,
    "ο": _GREEK_MASCULINE, "ό": _GREEK_MASCULINE,
    # Plurals
    "s": "", "es": "", "x": "", "n": "", "en": "", "aux": "al ail", "ies": "y",
}  # fmt: skip
_NOT_GENDERS = frozenset({"s", "es", "x", "n", "en", "aux", "ies", "i", "os", "innen", "r"})
_LOSE_THEIR_ACCENT = ("án", "ón", "ín", "és", "ês")  # "alemán" gives "alemana"


def is_ending(text: str) -> bool:
    return text.lstrip("-–").lower() in _TAKES_THE_PLACE_OF


def is_gender_ending(text: str) -> bool:
    return is_ending(text) and text.lstrip("-–").lower() not in _NOT_GENDERS


def with_ending(word: str, ending: str) -> str:
    """'bueno' and '-a' make 'buena'. Anything that is not a known ending is just added."""
    ending = ending.lstrip("-–")
    for replaced in _TAKES_THE_PLACE_OF.get(ending.lower(), "").split():
        if word.lower().endswith(replaced):
            return word[: -len(replaced)] + ending
    if word.endswith(_LOSE_THEIR_ACCENT) and ending in {"a", "as", "es"}:
        return word[:-2] + tidy(without_accents(word[-2:])) + ending
    return word + ending

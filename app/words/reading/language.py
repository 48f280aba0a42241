"""Which language a list is in, and which it may be in instead."""

from collections import Counter
from collections.abc import Sequence

from app.engine.alphabet import Alphabet
from app.engine.languages import ALPHABETS, ENGLISH, detect_alphabet
from app.engine.notation.articles import ARTICLES
from app.engine.text import without_accents
from app.engine.word import MAX_WORD_LENGTH
from app.words.lexicons import builtin_words
from app.words.reading.column_names import language_named
from app.words.reading.results import Card
from app.words.word_list import Entry

# The letters beyond a to z that each language's own words have.
_ACCENTED_LETTERS = {
    "cs": "áčďéěíňóřšťúůýž", "da": "åæéø", "de": "äéöüß", "es": "áéíñóúü", "fi": "äöšž",
    "fr": "àâæçèéêëîïôùûüÿœ", "it": "àèéìíòóùú", "la": "āēīōūȳăĕĭŏŭëæœ", "nb": "àåæèéêòóôø",
    "nl": "èéêëïóöü", "pl": "ąćęłńóśźż", "pt": "àáâãçéêíóôõúü", "sv": "àåäéö", "tr": "âçğıîöşûü",
}  # fmt: skip
_ONE_FOR_EACH_SCRIPT = [ALPHABETS[code] for code in ("en", "ru", "uk", "el", "he", "ar")]
_SAMPLED_WORDS = 2000


def choose_alphabet(cards: Sequence[Card], *languages: str) -> Alphabet:
    """The first of the languages that has an alphabet, or else the one for the words' script."""
    for language in languages:
        if alphabet := ALPHABETS.get(language.strip().lower()):
            return alphabet
    return _by_script([card.word[:MAX_WORD_LENGTH] for card in cards])


def language_of_locale(locale: str) -> str:
    """'pt_BR' is 'pt'."""
    code = locale.strip().lower().replace("_", "-").partition("-")[0]
    return {"no": "nb", "nn": "nb"}.get(code, code)


def suggest_language(entries: Sequence[Entry], heading: str, alphabet: Alphabet) -> str | None:
    """The language that the words' heading names or their spelling shows, if it is another."""
    language = language_named(heading)
    if language is None and alphabet is ENGLISH:
        language = language_of_words([entry.word for entry in entries[:_SAMPLED_WORDS]])
    if language is None or language == alphabet.code:
        return None
    # "Greek" may head a column of roots such as "tele" and "phone".
    return language if ALPHABETS[language].script == alphabet.script else None


def language_of_words(words: Sequence[str]) -> str | None:
    """The only language that has all of the words' accents and most of their articles.

    Many are shared, so there is often none: Swedish, Finnish and German all have ä and ö.
    """
    accents, fitting = _accents_in(words), languages_with_accents_of(words)
    words = [word.replace("İ", "ı").lower() for word in words]
    first_words = set(map(first_word, words))
    articles = {code: len(first_words.intersection(ARTICLES.get(code, ()))) for code in fitting}
    most = max(articles.values(), default=0)
    # One alone may be no article, as in "de facto", so it needs accents and to open every word.
    if most > 1 or (accents and len(first_words) == 1):
        fitting = [code for code in fitting if articles[code] == most]
    return fitting[0] if len(fitting) == 1 and share_of_english(words) < 0.6 else None


def languages_with_accents_of(words: Sequence[str]) -> list[str]:
    accents = _accents_in(words)
    return [code for code, letters in _ACCENTED_LETTERS.items() if accents <= set(letters)]


def _accents_in(words: Sequence[str]) -> set[str]:
    letters = set("".join(words).replace("İ", "ı").lower())
    return {it for it in letters if it.isalpha() and not it.isascii()}


def first_word(phrase: str) -> str:
    """What may be an article: "le" of "le chien", and "l'" of "l'eau"."""
    return "l'" if phrase.startswith("l'") else phrase.partition(" ")[0] if " " in phrase else ""


def _by_script(words: list[str]) -> Alphabet:
    """Words are counted before letters, so that one long stray line cannot decide for the rest."""
    letters = [letter for letter, _ in Counter("".join(words)).most_common(500)]

    def playable_words(alphabet: Alphabet) -> int:
        playable = {letter for letter in letters if alphabet.spell(letter)}
        return sum(not playable.isdisjoint(word) for word in words)

    if all(map(str.isascii, letters)):
        return ENGLISH
    by_letters = detect_alphabet("".join(words[:_SAMPLED_WORDS] + letters)) or ENGLISH
    return max([by_letters, *_ONE_FOR_EACH_SCRIPT], key=playable_words)


def share_of_english(words: Sequence[str]) -> float:
    """Accents are ignored, so that borrowed words such as "jalapeño" count."""
    parts = [without_accents(part.lower()) for word in words for part in word.split()]
    english = set(parts).intersection(builtin_words("en"))
    return sum(part in english for part in parts) / max(len(parts), 1)

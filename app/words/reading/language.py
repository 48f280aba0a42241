"""Which language a list is in, and which it may be in instead."""

from collections import Counter
from collections.abc import Sequence

from app.engine.alphabet import Alphabet
from app.engine.articles import ARTICLES
from app.engine.languages import ALPHABETS, ENGLISH, detect_alphabet
from app.engine.word import MAX_WORD_LENGTH
from app.words.reading.column_names import language_named
from app.words.reading.results import Card
from app.words.word_list import Entry

# English borrows é, so it tells nothing.
_TELLING_LETTERS = {
    "es": "ñ¿¡áíóú", "de": "äöüß", "fr": "àâçèêëîïôùûœ", "it": "àèìòù", "pt": "ãõçáâêíóôú",
    "sv": "åäö", "da": "æøå", "pl": "ąćęłńóśźż", "cs": "áčďěíňřšťúůýž", "tr": "çğıİöşü",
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
    language = language_named(heading)
    if language is None and alphabet is ENGLISH:
        language = _by_spelling([entry.word.lower() for entry in entries[:_SAMPLED_WORDS]])
    return language if language != alphabet.code else None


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


def _by_spelling(words: list[str]) -> str | None:
    signs: Counter[str] = Counter()
    for word in words:
        article = first_word(word)
        signs.update(code for code, articles in ARTICLES.items() if article in articles)
        if not word.isascii():
            signs.update(code for code, its in _TELLING_LETTERS.items() if set(its) & set(word))
    return next((code for code, count in signs.most_common(1) if count >= len(words) / 20), None)

"""Reading the public data. Only a rebuild needs these libraries: they are the `words` extra."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from app.engine.languages import ALPHABETS
from app.words.from_wordfreq.build import Form

# Debian's files. Each is in the package of the same name with a w in front.
SPELLING_LISTS = {"de": "ngerman", "es": "spanish", "fr": "french", "it": "italian"}

_COMMONEST = 80_000
_TIMES_COMMONER_IN_ENGLISH = 5


def read_forms(language: str, spelling_folder: Path) -> list[Form]:
    """The language's written words, commonest first, each with what the sources say of it."""
    checked = set((spelling_folder / SPELLING_LISTS[language]).read_text("utf-8").split())
    bases = DefaultDictionaryFactory().get_dictionary(language)
    if language == "de":
        checked |= _nouns_like_verbs(checked, bases)
    frequencies, in_english = get_frequency_dict(language), get_frequency_dict("en")
    common = list(frequencies)[:_COMMONEST]
    # wordfreq has "strasse" for "Straße", so the German spellings come from Simplemma.
    spellings = defaultdict(list)
    for text in sorted(checked.intersection(bases)) if language == "de" else common:
        spellings[text.casefold()].append(text)
    return [
        Form(
            text,
            base=(base := bases.get(text, text)),
            # The Spanish list holds no inflections, and the French one writes œ as oe.
            is_checked=(base if language == "es" else text).replace("œ", "oe") in checked,
            looks_english=in_english.get(word, 0) > _TIMES_COMMONER_IN_ENGLISH * frequencies[word],
        )
        for word in common
        for text in spellings[word]
        if text.isalpha() and not ALPHABETS[language].lacks_a_letter_of(text)
    ]


def _nouns_like_verbs(checked: set[str], bases: Mapping[str, str]) -> set[str]:
    """The German list has no "Reise", because a spelling checker gets that from "reise"."""
    verb_forms = (it for it in checked if it.islower() and bases.get(it, "").endswith("n"))
    return {it.capitalize() for it in verb_forms}

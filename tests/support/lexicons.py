from functools import cache

from app.engine.languages import alphabet_for
from app.engine.lexicon import Lexicon
from app.words.lexicons import builtin_lexicon

ENGLISH_WORDS = {text for shelf in builtin_lexicon("en").shelves.values() for text in shelf.texts}


def lexicon_of(words, language="en"):
    return Lexicon(words.split(), alphabet_for(language))


@cache
def english_words(length):
    return builtin_lexicon("en").shelves["_" * length].texts

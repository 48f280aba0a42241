"""Which language the solver, Stump the computer and the word of the day are played in."""

from flask import request

from app.engine.languages import ENGLISH
from app.sentences import sentence
from app.services.errors import Refused
from app.web.translation import page_alphabet
from app.words.builtin import DICTIONARY_LANGUAGES


def dictionary_language() -> str:
    """The one that was asked for, or else the usual one."""
    asked = request.values.get("language")
    if asked and asked not in DICTIONARY_LANGUAGES:
        reason = sentence(
            "There is no dictionary in that language; choose from %(codes)s.",
            codes=", ".join(sorted(DICTIONARY_LANGUAGES)),
        )
        raise Refused("language", reason)
    return asked or usual_dictionary_language()


def usual_dictionary_language() -> str:
    """The page's, if that has a dictionary, or else English."""
    language = page_alphabet().code
    return language if language in DICTIONARY_LANGUAGES else ENGLISH.code

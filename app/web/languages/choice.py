"""Which language a page is in: the person's choice, else their class's, else their browser's."""

from functools import lru_cache

from babel import Locale
from flask import g, has_request_context, request, session
from werkzeug.http import parse_accept_header

from app.services.classes import own_classes
from app.storage.models import SchoolClass
from app.web.languages.catalogues import ENGLISH_CODE, Language, language_with, own_names

# Not in the session, which signing in and out empties.
COOKIE = "hangman_language"
_LONGEST_HEADER = 200


def current_language() -> Language:
    """Chosen once a request."""
    # A board asks 35 times, and going through the proxy `g` would be most of the cost.
    language: Language | None = g._get_current_object().get("language")
    if language is None:
        language = g.language = language_with(_chosen_code())
    return language


def follow_class(class_id: int | None) -> None:
    """For a page of a class's pupil. Their later pages keep to it, and need not ask again."""
    code = own_classes.page_language_of(class_id)
    if code != session.get("class_language", ""):
        session["class_language"] = code
        g.pop("language", None)


def write_for_pupils(school_class: SchoolClass) -> None:
    """For a page that a teacher prints for her class, whatever language she reads herself."""
    if school_class.page_language in own_names():
        g.language = language_with(school_class.page_language)


def _chosen_code() -> str:
    if not has_request_context():
        return ENGLISH_CODE
    available = own_names()
    for code in (request.cookies.get(COOKIE), session.get("class_language")):
        if code in available:
            return str(code)
    header = request.headers.get("Accept-Language", "")[:_LONGEST_HEADER]
    return _best_for(header, tuple(available))


@lru_cache(maxsize=256)
def _best_for(header: str, available: tuple[str, ...]) -> str:
    """The first language asked for that there is. Werkzeug would answer "en-GB, fr" in French."""
    wanted = [tag.replace("-", "_") for tag, quality in parse_accept_header(header) if quality]
    return str(Locale.negotiate(wanted, available) or ENGLISH_CODE)

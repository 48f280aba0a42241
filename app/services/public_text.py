"""Text that one player writes and others read."""

from app.engine.text import tidy
from app.sentences import Sentence, plural, sentence
from app.services.errors import Refused
from app.words.school_filter import is_fit_for_school, is_fit_name
from app.words.word_list import MAX_CLUE_LENGTH

MAX_NAME_LENGTH = 30
MAX_TITLE_LENGTH = 80

_STOPPED_BY_FILTER = {
    "name": sentence("The school filter stopped that name. Please choose another."),
    "word": sentence("The school filter stopped that word. Please choose another."),
    "clue": sentence("The school filter stopped that clue. Please choose another."),
}


def accept_name(typed: str) -> str:
    name = accept_unfiltered_name(typed)
    if not is_fit_name(name):
        raise Refused("name", _STOPPED_BY_FILTER["name"])
    return name


def accept_unfiltered_name(typed: str) -> str:
    """For a name that a teacher types, or will be asked about."""
    name = _within_limit("name", typed, MAX_NAME_LENGTH)
    if not any(character.isalnum() for character in name):
        raise Refused("name", sentence("A name needs at least one letter or digit."))
    return name


def accept_title(typed: str) -> str:
    """Checks only the length. The school filter does not judge a teacher's own words."""
    return _within_limit("title", typed, MAX_TITLE_LENGTH)


def accept_clue(typed: str, language: str) -> str:
    clue = _within_limit("clue", typed, MAX_CLUE_LENGTH)
    require_fit("clue", clue, language)
    return clue


def require_fit(field: str, text: str, language: str) -> None:
    if not is_fit_for_school(text, language):
        raise Refused(field, _STOPPED_BY_FILTER[field])


def _within_limit(field: str, typed: str, limit: int) -> str:
    text = tidy(typed)
    if len(text) > limit:
        raise Refused(field, _too_long(field, limit, len(text)))
    return text


def _too_long(field: str, limit: int, length: int) -> Sentence:
    return {
        "name": plural(
            "A name can have at most %(num)s character, and this has %(length)s.",
            "A name can have at most %(num)s characters, and this has %(length)s.",
            limit,
            length=length,
        ),
        "title": plural(
            "A title can have at most %(num)s character, and this has %(length)s.",
            "A title can have at most %(num)s characters, and this has %(length)s.",
            limit,
            length=length,
        ),
        "clue": plural(
            "A clue can have at most %(num)s character, and this has %(length)s.",
            "A clue can have at most %(num)s characters, and this has %(length)s.",
            limit,
            length=length,
        ),
    }[field]

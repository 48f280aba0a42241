"""Text that one player writes and others read."""

from app.engine.text import tidy
from app.services.errors import Refused
from app.words.school_filter import is_fit_for_school, is_fit_name
from app.words.word_list import MAX_CLUE_LENGTH

MAX_NAME_LENGTH = 30
MAX_TITLE_LENGTH = 80


def accept_name(typed: str) -> str:
    name = _within("name", tidy(typed), MAX_NAME_LENGTH)
    if not any(character.isalnum() for character in name):
        raise Refused("name", "A name needs at least one letter or digit.")
    if not is_fit_name(name):
        raise Refused("name", "The school filter stopped that name. Please choose another.")
    return name


def accept_title(typed: str) -> str:
    """Not filtered: a teacher's own words are the teacher's to judge."""
    return _within("title", tidy(typed), MAX_TITLE_LENGTH)


def accept_clue(typed: str, language: str) -> str:
    clue = _within("clue", tidy(typed), MAX_CLUE_LENGTH)
    require_fit("clue", clue, language)
    return clue


def require_fit(field: str, text: str, language: str) -> None:
    if not is_fit_for_school(text, language):
        raise Refused(field, f"The school filter stopped that {field}. Please choose another.")


def _within(field: str, text: str, limit: int) -> str:
    if len(text) > limit:
        raise Refused(
            field, f"A {field} can have at most {limit} characters, and this has {len(text)}."
        )
    return text

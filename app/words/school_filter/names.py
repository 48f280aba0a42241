"""Judging a person's name, where a real one gets the benefit of the doubt."""

import re

from app.words.school_filter.letters import unaccented, visible
from app.words.school_filter.lists import entries
from app.words.school_filter.texts import is_fit_for_school

_BETWEEN_NAMES = re.compile(r"[\s-]+")


def is_fit_name(name: str) -> bool:
    """Whether a name or nickname may be shown to children."""
    if is_fit_for_school(name):
        return True
    parts = _BETWEEN_NAMES.split(visible(name).strip())
    others = [part for part in parts if not _is_listed(part, "names")]
    if _reads_as_full_name(parts):
        others = [part for part in others if not _is_listed(part, "names in a full name")]
    return len(others) < len(parts) and is_fit_for_school(" ".join(others))


def _is_listed(part: str, section: str) -> bool:
    return unaccented(part.lower()) in entries("names", section)


def _reads_as_full_name(parts: list[str]) -> bool:
    """'Dick Smith' does. 'Dick' alone and 'Big Dick' do not."""
    joke_words = {*entries("en", "before a core"), *entries("en", "after a core")}
    plain_names = [part for part in parts if not _is_listed(part, "names in a full name")]
    return (
        any(len(part) > 1 and part.istitle() for part in plain_names)
        and all(part.rstrip(".").replace("'", "").isalpha() for part in parts)
        and not any(len(part) > 1 and part.lower() in joke_words for part in parts)
    )

"""A name as it is written in a cell: after a number, before a note, or surname first."""

import re

import regex

from app.words.reading.lines import without_marker
from app.words.reading.register.vocabulary import is_only

_BARE_MARKER = regex.compile(r"^(?:\d{1,3}(?::|\s*[-–]|\s)|[-–—*])\s*(?=\p{L})")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<?[^\s<@]+@[^\s>]+>?")
_NOTE_START = regex.compile(r"\s[-–]|[-–]\s|[—:;=|/*#(\[?!\p{So}]|,[,\d]|\s\d{4}|\s\d+[^\d\s]")
_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
_CAPITALS_FIRST = regex.compile(r"((?:\p{Lu}[\p{Lu}'’-]+ )+)(\p{Lu}\p{Ll}.*)")


def without_note(cell: str) -> tuple[str, str]:
    """The name, and whatever else the cell holds: "Omar Ali - dyslexia" has both."""
    text = _BARE_MARKER.sub("", without_marker(cell)).strip('"')
    notes = _ASIDE.findall(text)
    text = " ".join(_ASIDE.sub(" ", text).split())
    sign = _NOTE_START.search(text, 1)
    name = _without_remarks(text[: sign.start()] if sign else text).strip(" ,")
    rest = text.removeprefix(name).strip(" ,;:-–—")
    return name, " ".join([rest, *notes]).strip()


def first_name_first(name: str, *, capitals_mark_surnames: bool) -> str:
    """Turns "Lee, Sam" round, and "MARTIN Léa" too if that is how the list is written."""
    surname, *rest = (part.strip() for part in name.split(","))
    suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
    if first_names := [part for part in rest if part not in suffixes]:
        return " ".join([*first_names, surname, *suffixes])
    found = capitals_mark_surnames and _CAPITALS_FIRST.fullmatch(name)
    return f"{found[2]} {found[1].strip()}" if found else name


def starts_in_capitals(name: str) -> bool:
    return bool(_CAPITALS_FIRST.fullmatch(name))


def looks_like_a_name(cell: str) -> bool:
    """Not a number, a date, an address, or a single letter such as M or F."""
    name = without_note(cell)[0]
    return len(name) > 1 and name[0].isalpha() and not any(map(str.isdigit, name))


def looks_like_a_whole_name(cell: str) -> bool:
    words = without_note(cell)[0].split()
    return len(words) > 1 and not (words[0].islower() or words[-1].islower())


def _without_remarks(text: str) -> str:
    """Drops the end of "Omar, needs glasses" and of "Omar Ali EAL"."""
    words = text.split()
    for place in range(1, len(words)):
        before, rest = words[:place], " ".join(words[place:])
        has_capitals = sum(word[0].isupper() for word in before)
        is_name_complete = has_capitals > 1 or before[-1].endswith(",")
        # Sen is a surname, and SEN a note.
        is_known_note = is_only(words[place], "note") and words[place] != "Sen"
        if is_name_complete and (is_known_note or (has_capitals and rest.islower())):
            return " ".join(before)
    return text

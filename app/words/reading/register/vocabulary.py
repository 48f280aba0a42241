"""What a cell's words say about it: that it heads a column, sums up the class, or names it."""

import re
import tomllib
from collections import defaultdict
from enum import Enum, auto
from functools import cache
from pathlib import Path

import regex

from app.engine.text import without_accents

_LONGEST_LABEL = 80
# Brackets, and endings for the other gender: "Schüler*in", "Alumno/a".
_ASIDE = re.compile(r"\([^()]*\)|[*:_/](?:in|innen|r)\b|\BIn(?:nen)?\b|/(?:as?|ת|ה|ة|τριας?)\b|º")
# In Ukrainian an apostrophe is part of the word: "ім'я".
_INNER_APOSTROPHE = re.compile("(?i)['’ʼ](?=я)")
_WORD = regex.compile(r"[FL]Name|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+")
_CLASS_CODE = re.compile(
    r"(?i)(?:y|p|c[pem])?\d{1,2}(?:e|ème|º)?[ ./-]?[^\W\d]{1,2}\d?|(?:y|p|c[em])\d"
)


class Role(Enum):
    FIRST_NAME = auto()
    PARTICLE = auto()
    SURNAME = auto()
    NAME = auto()
    ID = auto()
    CLASS = auto()
    ROW_NUMBER = auto()


NAME_ROLES = {Role.FIRST_NAME, Role.SURNAME, Role.NAME}
_OF_A_HEADING = {"first", "last", "name", "particle", "preferred", "pupil", "id", "number", "class"}


def role_of(heading: str) -> Role | None:
    """None unless every word is known, so that "Parent's name" is not the pupil's."""
    kinds = _kinds_if_all_are(heading, _OF_A_HEADING | {"user"})
    if "class" in kinds:
        return None if kinds & {"id", "number", "first", "last"} else Role.CLASS
    if "id" in kinds or {"number", "pupil"} <= kinds:
        return Role.ID
    if "user" in kinds:
        return None
    if "number" in kinds:
        return Role.ROW_NUMBER
    if "last" in kinds:
        return Role.NAME if "first" in kinds else Role.SURNAME
    if kinds & {"first", "preferred"}:
        return Role.FIRST_NAME
    if kinds & {"name", "pupil"}:
        return Role.NAME
    return Role.PARTICLE if "particle" in kinds else None


def is_summary(text: str) -> bool:
    """Such as "Points", "Class average" or "Total: 28"."""
    return "summary" in _kinds_if_all_are(text, {"summary", "class", "pupil", "number"})


def is_class_title(text: str) -> bool:
    """Such as "4B", "Year 4" or "Owls class"."""
    has_number = any(map(str.isdigit, text))
    is_numbered = has_number and (mentions(text, "class") or mentions(text, "stage"))
    return is_numbered or mentions(text, "title") or bool(_CLASS_CODE.fullmatch(text))


def class_before_names(cell: str) -> str:
    """The "4A" of "4A: Ada", or nothing."""
    label, _, name = cell.partition(":")
    return label if name.strip() and (is_class_title(label) or mentions(label, "class")) else ""


def mentions(text: str, kind: str) -> bool:
    """Whether any word of the text is listed under `kind` in vocabulary.toml."""
    return any(kind in kinds for kinds in _kinds_by_word(text))


def is_only(text: str, kind: str) -> bool:
    return kind in _kinds_if_all_are(text, {kind})


def _kinds_if_all_are(text: str, allowed: set[str]) -> set[str]:
    found = [kinds & (allowed | {"filler"}) for kinds in _kinds_by_word(text)]
    return set().union(*found) if all(found) else set()


def _kinds_by_word(text: str) -> list[set[str]]:
    if len(text) > _LONGEST_LABEL:
        return []
    return [_kinds_of(word) for word in _words_in(text)]


def _kinds_of(word: str) -> set[str]:
    known = _vocabulary()
    if word in known:
        return known[word]
    # Short parts would make headings of real names: Adela is not "ad", "e" and "la".
    for cut in range(4, len(word) - 1):
        start, end = word[:cut], word[cut:]
        if start in known and end in known and (len(end) > 3 or end in {"id", "nr"}):
            return known[start] | known[end]
    return set()


def _words_in(text: str) -> list[str]:
    """Without case or accents. "StudentName" is two words."""
    plain = _INNER_APOSTROPHE.sub("", _ASIDE.sub("", text))
    return [without_accents(it).casefold().replace("ı", "i") for it in _WORD.findall(plain)]


@cache
def _vocabulary() -> dict[str, set[str]]:
    kinds = defaultdict(set)
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for kind, words in table.items():
        for word in _words_in(words):
            kinds[word].add(kind)
    return dict(kinds)

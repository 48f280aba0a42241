"""What a slash stands between: whole phrases, two words, a word and an ending, or nothing.

One that cannot be read with confidence is left as punctuation, as in "AC/DC" and "km/h".
"""

from typing import NamedTuple

import regex

from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.endings import is_ending, is_gender_ending, with_ending

_SHORTEST_STEM = 3
_LONGEST_SMALL_WORD = 3

_SET_PHRASE = regex.compile("and/or|either/or|und/oder|et/ou|en/of|och/eller|og/eller|и/или")
_UNIT = regex.compile(r"[kcmµ]?[mgl]|[km]?mol|hr?|s|sec|min|hour|second|rad|[KMGk]?[Bb]|k?bits?")
_PRONOUN = regex.compile(
    "i|you|he|she|it|we|they|his|her|je|tu|ils?|elles?|[mts]on|[mts]a|ce|cette"
    "|ich|du|er|sie|[mds]eine?|yo|él|ella|est[ea]|lui|lei"
)
_PARTICLE = regex.compile("on|off|in|out|up|down|to|from|at|for|with|about")

_SPACED_SLASH = regex.compile(r"([^\s/]++)(?: / ?|/ )(?=([^\s/]++))")
_LAST_WORD_OR_WHOLE = regex.compile(r"\p{L}{4,} (\p{L}{2})\p{L}++/(?!\1)\p{L}{4,}")
_LETTERS = regex.compile(r"[\p{L}\p{M}'’.-]++")


class Slot(NamedTuple):
    """The ways to fill one place in a phrase. Articles and endings agree: "un(e) ami(e)"."""

    choices: list[str]
    agrees: bool = False


def whole_alternatives(text: str) -> list[str]:
    """Split 'grey / gray' and 'le chien/la chienne', but not 'el / la estudiante'."""
    phrases = _SPACED_SLASH.sub(_respaced, text).split(" / ")
    return [part for phrase in phrases for part in _split_without_spaces(phrase)]


def slot_for(word: str, phrase: list[str], place: int) -> Slot:
    """What may stand for `word`, which is at that place among the words of a phrase."""
    stem, *others = parts = word.split("/")
    if not others or not all(map(_LETTERS.fullmatch, parts)):
        return Slot([word])
    if len(phrase) > 1 and all(map(_opens_a_phrase, parts)):
        return Slot(parts, agrees=True)
    if all(map(is_ending, others)) and _can_be_a_stem(stem, others):
        forms = [stem, *(with_ending(stem, ending) for ending in others)]
        return Slot(forms, agrees=is_gender_ending(others[0]))
    # "film/motion picture" must not be played as "film picture".
    is_one_word_each = (
        place == len(phrase) - 1
        or (place > 0 and _opens_a_phrase(phrase[0]))
        or all(len(part) <= _LONGEST_SMALL_WORD for part in parts)
        or len({part[:2].lower() for part in parts}) == 1
    )
    return Slot(parts if is_one_word_each and not _is_one_term(parts) else [word])


def _respaced(slash: regex.Match[str]) -> str:
    """Spaces stay around a slash only if whole alternatives stand on each side of it."""
    left, right = slash.groups()
    so_far = slash.string[: slash.end()].replace("/", " ").split()
    is_last = slash.end() + len(right) == len(slash.string)
    is_between_words = (
        (_is_article(left) and _is_article(right) and not is_last)
        or (all(map(_opens_a_phrase, [*so_far, right])) and not is_last)
        or (bool(_PARTICLE.fullmatch(left) and _PARTICLE.fullmatch(right)) and is_last)
    )
    # "dans / in" is not "dansin", so most endings need their dash here.
    is_before_ending = is_ending(right) and (
        right[0] in "-–" or right == "e" or (right == "a" and left.endswith(("o", "or")))
    )
    is_tight = is_between_words or (is_before_ending and len(left) >= _SHORTEST_STEM)
    return f"{left}/" if is_tight else f"{left} / "


def _split_without_spaces(phrase: str) -> list[str]:
    parts = phrase.split("/")
    if "(" not in phrase and all(map(_are_whole_phrases, parts, parts[1:])):
        return parts
    # "fizzy drink/soda" and "bus driver/conductor" look alike, so both readings are accepted.
    could_be_whole = _LAST_WORD_OR_WHOLE.fullmatch(phrase) and not is_ending(parts[-1])
    return [phrase, parts[-1]] if could_be_whole else [phrase]


def _are_whole_phrases(left: str, right: str) -> bool:
    before, after = left.lower().split(), right.lower().split()
    if len(before) < 2 or not after or not _LETTERS.fullmatch(before[-1]):
        return False
    elided, apostrophe, _ = after[0].partition("'")  # "un ami/l'ami", "I am/I'm"
    if apostrophe and (elided == before[0] or (elided == "l" and _is_article(before[0]))):
        return True
    if len(after) < 2:
        return False
    if _opens_a_phrase(before[0]):
        return _opens_a_phrase(after[0]) and not _opens_a_phrase(before[-1])
    if is_ending(after[0]) or _is_one_term([before[-1], after[0]]):
        return False
    return len(before) == len(after) or before[0] == after[0]


def _can_be_a_stem(stem: str, endings: list[str]) -> bool:
    """Not in 'bits/s', nor in 'out/in': only a German noun, with its capital, takes '-in'."""
    is_english = stem.islower() and "in" in endings
    return len(stem) >= _SHORTEST_STEM and not _UNIT.fullmatch(stem) and not is_english


def _is_one_term(parts: list[str]) -> bool:
    """As 'AC/DC', 'km/h', 'w/o' and 'and/or' are."""
    if all(map(_is_article, parts)) and len("".join(parts)) > len(parts):
        return False
    shortest = min(map(len, parts))
    return (
        shortest == 1
        or (shortest <= _LONGEST_SMALL_WORD and all(map(str.isupper, parts)))
        or bool(_SET_PHRASE.fullmatch("/".join(parts).lower()) or _UNIT.fullmatch(parts[-1]))
    )


def _is_article(word: str) -> bool:
    return word.lower() in ANY_ARTICLE


def _opens_a_phrase(word: str) -> bool:
    return _is_article(word) or bool(_PRONOUN.fullmatch(word.lower()))

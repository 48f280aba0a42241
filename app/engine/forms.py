"""The forms that a written word stands for: "ami(e)" is "ami" or "amie".

A slash that cannot be read with confidence is left as punctuation, as in "AC/DC" and "km/h".
"""

from itertools import islice, product
from typing import NamedTuple

import regex

from app.engine.articles import ANY_ARTICLE
from app.engine.endings import is_ending, is_gender_ending, with_ending
from app.engine.text import name_key, tidy, without_accents
from app.engine.written import split_note

# Each pair of brackets doubles the forms, and a word has room for twenty pairs.
_MOST_FORMS = 32
_SHORTEST_STEM = 3
_LONGEST_SMALL_WORD = 3

_SET_PHRASES = frozenset(
    {"and/or", "either/or", "und/oder", "et/ou", "en/of", "och/eller", "og/eller", "и/или"}
)
_FEMININE_ARTICLES = {
    "der": "die", "ein": "eine", "el": "la", "los": "las", "un": "una", "le": "la", "il": "la",
    "o": "a", "um": "uma",
}  # fmt: skip
_UNIT = regex.compile(r"[kcmµ]?[mgl]|[km]?mol|hr?|s|sec|min|hour|second|rad|[KMGk]?[Bb]|k?bits?")
_PRONOUN = regex.compile(r"i|you|he|she|it|we|they|je|tu|il|elle|ich|du|er|sie|yo")

_SIGN_OF_FORMS = regex.compile(r"[/(,*:·]| [-–]")
_SPACED_SLASH = regex.compile(r"(\S++)(?: / ?|/ )(?=(\S++))")
_DETACHED_ENDING = regex.compile(
    r"(?<=\p{L}[\p{L}\p{M}]{2}|-\p{L}+)(?:"
    r"(?:, ?[-–]| [-–]|(?<=\p{Ll})[*:·])(?P<ending>\p{L}++)"
    r"| \([-–](?P<ending>\p{L}++)\)"
    # With no dash, it must not be a word of its own, as it is in "llegar (a)" and "give (in)".
    r"|(?: \(|, ?)(?P<ending>e|s|es|ne|te|ve|(?<=or?\W+)a|(?<=\p{Lu}\p{L}+\W+)in)(?:\)|$))"
)
_LAST_WORD_OR_WHOLE = regex.compile(r"\p{L}{4,} (\p{L}{2})\p{L}++/(?!\1)\p{L}{4,}")
_TOKEN = regex.compile(r"(?:\([^()]*+\)|\S)++")  # a word, with any brackets whole
_BRACKETS = regex.compile(r"\(([\p{L}\p{M}'’.,/ –-]++)\)")
_WORD_AND_PUNCTUATION = regex.compile(r"(\P{L}*+)(.*?)([^\p{L}\p{M}\p{N}]*)")
_LETTERS = regex.compile(r"[\p{L}\p{M}'’.-]++")


class _Slot(NamedTuple):
    """The ways to fill one place in a phrase. Articles and endings agree: "un(e) ami(e)"."""

    choices: list[str]
    agrees: bool = False


def accepted_forms(written: str) -> tuple[str, ...]:
    """All that a player may type: any form, all of them as written, and each with е for ё."""
    forms = forms_of(written)
    if len(forms) > 1:
        forms += (split_note(written).word,)
    if "ё" in written.lower():
        forms += tuple(form.replace("ё", "е").replace("Ё", "Е") for form in forms)
    return forms


def forms_of(written: str) -> tuple[str, ...]:
    """Every form, without the note. The first is the one to play."""
    if written.isalpha():
        return (written,)
    word = split_note(written).word
    if not _SIGN_OF_FORMS.search(word):
        return (word,)
    joined = _DETACHED_ENDING.sub(_as_slashed_ending, _SPACED_SLASH.sub(_respaced, word))
    phrases = (part for phrase in joined.split(" / ") for part in _whole_alternatives(phrase))
    forms = dict.fromkeys(form for phrase in phrases for form in _spelled_out(phrase))
    return tuple(form for form in forms if any(map(str.isalnum, form)))[:_MOST_FORMS] or (word,)


def _respaced(slash: regex.Match[str]) -> str:
    """Spaces stay around a slash only if whole alternatives stand on each side of it."""
    left, right = slash.groups()
    is_mid_phrase = slash.end() + len(right) < len(slash.string)
    are_articles = _is_article(left) and _is_article(right) and is_mid_phrase
    # "dans / in" is not "dansin", so a longer ending needs its dash here.
    is_marked_ending = right.startswith(("-", "–")) or (right == "a" and left.endswith("o"))
    is_one_word = are_articles or (is_marked_ending and is_ending(right)) or left.isdigit()
    return f"{left}/" if is_one_word else f"{left} / "


def _as_slashed_ending(found: regex.Match[str]) -> str:
    """'petit, -e', 'ami (e)' and 'Lehrer*in' all mean what 'petit/e' does."""
    return f"/{found['ending']}" if is_ending(found["ending"]) else found[0]


def _whole_alternatives(phrase: str) -> list[str]:
    """Split 'le chien/la chienne' and 'el niño, la niña', but not 'turn on/off'."""
    parts = phrase.split(", ")
    if len(parts) == 2 and all(map(_starts_with_article, parts)):
        first, second = (without_accents(part.split()[1].lower()) for part in parts)
        return parts if first[:_SHORTEST_STEM] == second[:_SHORTEST_STEM] else [phrase]
    parts = phrase.split("/")
    are_whole = "(" not in phrase and all(map(_are_whole_alternatives, parts, parts[1:]))
    if are_whole:
        return parts
    # "fizzy drink/soda" and "bus driver/conductor" look alike, so both readings are accepted.
    could_be_whole = _LAST_WORD_OR_WHOLE.fullmatch(phrase) and not is_ending(parts[-1])
    return [phrase, parts[-1]] if could_be_whole else [phrase]


def _are_whole_alternatives(left: str, right: str) -> bool:
    before, after = left.lower().split(), right.lower().split()
    if len(before) < 2 or not after or not _LETTERS.fullmatch(before[-1]):
        return False
    if _starts_with_article(left):
        return _starts_with_article(right) and not _is_article(before[-1])
    if len(after) < 2 or is_ending(after[0]) or _is_one_term([before[-1], after[0]]):
        return False
    is_as_long = len(before) == len(after) and not _PRONOUN.fullmatch(before[0])
    return is_as_long or before[0] == after[0]


def _spelled_out(phrase: str) -> list[str]:
    tokens = _TOKEN.findall(phrase)
    slots = [_slot_for(tokens, place) for place in range(len(tokens))]
    if len(slots) > 1 and tokens[0] in _FEMININE_ARTICLES and slots[1].agrees:
        slots[0] = _article_for(tokens[0], slots[1])
    agreeing = [slot for slot in slots if slot.agrees]
    genders = {len(slot.choices) for slot in agreeing}
    if len(agreeing) > 1 and len(genders) == 1:
        rows = [
            [[slot.choices[gender]] if slot.agrees else slot.choices for slot in slots]
            for gender in range(genders.pop())
        ]
    else:
        rows = [[slot.choices for slot in slots]]
    picks = (pick for row in rows for pick in islice(product(*row), _MOST_FORMS))
    return [tidy(" ".join(pick)) for pick in picks]


def _article_for(masculine: str, noun: _Slot) -> _Slot:
    """'der Lehrer/in' is 'die Lehrerin' too, although only one article is written."""
    if len(noun.choices) > 2:
        return _Slot([masculine])
    is_french = masculine == "un" and noun.choices[1].endswith("e")
    return _Slot([masculine, "une" if is_french else _FEMININE_ARTICLES[masculine]], agrees=True)


def _slot_for(tokens: list[str], place: int) -> _Slot:
    token = tokens[place]
    if brackets := _BRACKETS.search(token):
        return _Slot(
            _with_and_without(token), bool(brackets.start()) and is_gender_ending(brackets[1])
        )
    found = _WORD_AND_PUNCTUATION.fullmatch(token)
    if "/" not in token or not found or any(map(str.isdigit, token)):
        return _Slot([token])
    opening, word, closing = found.groups()
    slot = _slashed(word.split("/"), tokens, place)
    return slot._replace(choices=[opening + choice + closing for choice in slot.choices])


def _with_and_without(token: str) -> list[str]:
    start, *rest = _BRACKETS.split(token)
    forms = [start]
    for inside, after in zip(rest[::2], rest[1::2], strict=True):
        parts = [part.strip() for part in regex.split("[/,]", inside)]
        # In the middle of a word, brackets hold letters and not an ending: "judg(e)ment".
        join = str.__add__ if after[:1].isalpha() else with_ending
        longer = [join(form, part) for form in forms for part in parts]
        forms = [form + after for form in forms + longer][:_MOST_FORMS]
    return [form for both in forms for form in _slashed(both.split("/"), [both], 0).choices]


def _slashed(parts: list[str], tokens: list[str], place: int) -> _Slot:
    as_written, stem, others = _Slot(["/".join(parts)]), parts[0], parts[1:]
    if not others or not all(map(_LETTERS.fullmatch, parts)):
        return as_written
    if all(map(_is_article, parts)) and len("".join(tokens)) > len("I/O"):
        return _Slot(parts, agrees=True)
    if len(stem) >= _SHORTEST_STEM and all(map(is_ending, others)) and _can_be_a_stem(stem, others):
        forms = [stem, *(with_ending(stem, ending) for ending in others)]
        return _Slot(forms, agrees=is_gender_ending(others[0]))
    if _is_one_term(parts):
        return as_written
    # "film/motion picture" must not be played as "film picture".
    is_one_word_each = (
        place == len(tokens) - 1
        or (place > 0 and (_is_article(tokens[0]) or _PRONOUN.fullmatch(tokens[0].lower())))
        or all(len(part) <= _LONGEST_SMALL_WORD for part in parts)
        or len({part[:2].lower() for part in parts}) == 1
    )
    return _Slot(parts) if is_one_word_each else as_written


def _can_be_a_stem(stem: str, endings: list[str]) -> bool:
    """Not in 'bits/s', nor in 'out/in': only a German noun, with its capital, takes '-in'."""
    return not _UNIT.fullmatch(stem) and not (stem.islower() and "in" in endings)


def _is_one_term(parts: list[str]) -> bool:
    """As 'AC/DC', 'km/h', 'w/o' and 'and/or' are."""
    shortest = min(map(len, parts))
    return (
        shortest == 1
        or (shortest <= _LONGEST_SMALL_WORD and all(map(str.isupper, parts)))
        or name_key("/".join(parts)) in _SET_PHRASES
        or bool(_UNIT.fullmatch(parts[-1]))
    )


def _is_article(word: str) -> bool:
    return word.lower().replace("’", "'") in ANY_ARTICLE


def _starts_with_article(phrase: str) -> bool:
    first, space, _ = phrase.partition(" ")
    return bool(space) and _is_article(first)

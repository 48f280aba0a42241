"""Telling a word from what a teacher wrote beside it: grammar labels, plurals and phonetics.

Alternatives stay in the word as they were written. `forms.py` spells them out.
"""

from collections.abc import Callable
from typing import NamedTuple

import regex

from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.endings import is_ending, is_gender_ending
from app.engine.text import tidy

_LONGEST_TEXT = 600  # a word and a clue; anything longer is refused whatever it holds

_GENDERS = "m|f|n|nt|mf|nm|nf|nmf|mpl|fpl|npl|nmpl|nfpl"
_ABBREVIATIONS = f"{_GENDERS}|pl|sg|adj|adv|vb|conj|pron"
# These are words too, or letters in a phrase, so they need a full stop to be labels.
_WITH_FULL_STOP = (
    "v|masc|fem|fém|neut|plur|prep|prép|interj|irr|irreg|inv|indecl|tr|intr|refl|subst"
    "|vt|vi|Pl|Sg|Adj|Adv|м|ж|ср|мн|сов|несов|нсв|св"
)
_ONLY_IN_BRACKETS = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|phrasal|phr|plural|singular|sing"
    "|masculine|feminine|neuter|irregular|countable|uncountable|formal|informal|fam|w|c|u"
    "|nom|verbe|adjectif|nomen|adjektiv|sustantivo|verbo|adjetivo|acc|akk|dat|gen|abl"
    "|uk|us|bre|ame|ie|ue"
)
_ANY_LABEL = f"{_ABBREVIATIONS}|{_WITH_FULL_STOP}|{_ONLY_IN_BRACKETS}"
_LABELS = regex.compile(rf"(?:(?:{_ANY_LABEL})\b[ .,/&]*+)++", regex.IGNORECASE)
_BARE_LABEL = rf"(?:(?:{_ABBREVIATIONS})\b\.?|(?:{_WITH_FULL_STOP})\.)"
_END = r"(?=$| / )"  # of the word, or of one of its alternatives

_PHONETICS = regex.compile(
    r"(?<!\S)/[^/\s][^/]*+(?<! )/(?!\w)|(?<=^[^/]*\w)/[^/]++/$"
    r"|(?<!\S)\[[^\[\]]*+\](?!\w)|\[[^\[\]]{3,}+\]$"
)
_LABEL_IN_BRACES = regex.compile(rf"\{{{_LABELS.pattern}\}}")
_BRACKETS = regex.compile(r"\(([^()]*+)\)")
_CLOSING_LABELS = regex.compile(
    r"(?<=[-\p{L}\p{M}][\p{L}\p{M})]|[-–])(?<!\b(?i:letter|lettre|letra|buchstabe|and|or|to))"
    # A Latin noun has its genitive before its gender: "rex, regis m."
    rf"(?:(?<=^\S+), \p{{L}}++(?=,? [mfn]\.$))?,? {_BARE_LABEL}(?:[ /,]{{0,3}}{_BARE_LABEL})*{_END}"
    rf"| \+ ?(?i:acc|akk|dat|gen|abl|inf|subj|ger)\p{{L}}*+\.?{_END}"
)
# Lists write an umlaut in a plural as ¨ or ": "das Haus, ¨-er".
_DASHED_ENDING = r"""(?:[-–¨"=]|\ \u0308)[-–¨"\u0308]*+[\p{L}\p{M}()]*+"""
_ENDINGS = regex.compile(
    rf"(?<=[\p{{L}}\p{{M}}])(?:(?:, ?|,(?= \u0308)){_DASHED_ENDING})++{_END}"
    rf"|(?<=^(?:der|die|das) \p{{Lu}}\p{{L}}+)(?: {_DASHED_ENDING}|, (?:e|e?n|er|s|nen|se)){_END}"
)
_CLOSING_ARTICLE = regex.compile(r"(?<=^\p{Lu}\p{L}+), (?:der|die|das)\b(?:, .*)?$")
_GERMAN_NOUN = regex.compile(r"(?:(?:der|die|das|eine?) )?\p{Lu}\p{Ll}")
_SIGN_OF_A_NOTE = regex.compile(r"[ ,/(\[{]")

# What may follow a verb, and be left out: "listen (to)".
_SMALL_WORDS = regex.compile(
    r"(?:(?:to|at|for|of|on|in|up|off|out|with|about|from|sb|sth|someone|something|à|de|en|se"
    r"|qn|qch|qqn|qqch|a|con|di|an|auf|mit|von|zu|für|über|um|sich|etw|jdn|jdm)\b[ ./]*+)++"
)
_OPTIONAL_WORDS = regex.compile(r"[\p{L}\p{M}.'’/ -]++")


class Written(NamedTuple):
    word: str
    note: str


def split_note(text: str) -> Written:
    """'schola f.' as 'schola' and 'f.'. Text that would be left with no word stays whole."""
    if len(text) > _LONGEST_TEXT or not _SIGN_OF_A_NOTE.search(text):
        return Written(text, "")
    word, phonetics = _take(text, _PHONETICS)
    word, braces = _take(word, _LABEL_IN_BRACES)
    word, brackets = _take(word, _BRACKETS, _is_note)
    word, labels = _take(word, _CLOSING_LABELS)
    word, article = _take(word, _CLOSING_ARTICLE)
    word, endings = _take(word, _ENDINGS, lambda found: not _makes_a_second_form(found))
    notes = sorted([*phonetics, *braces, *brackets, *labels, *article, *endings], key=text.rfind)
    return Written(word, " ".join(note.strip(", ") for note in notes))


def _take(
    text: str,
    pattern: regex.Pattern[str],
    is_wanted: Callable[[regex.Match[str]], bool] = bool,
) -> tuple[str, list[str]]:
    """The text without the pattern's wanted matches, and those matches."""
    taken = [found for found in pattern.finditer(text) if is_wanted(found)]
    rest = text
    for found in reversed(taken):
        rest = rest[: found.start()] + rest[found.end() :]
    if not taken or not any(map(str.isalpha, rest)):
        return text, []
    return tidy(rest).replace(" ,", ",").strip(" ,"), [found[0] for found in taken]


def _is_note(brackets: regex.Match[str]) -> bool:
    """Brackets with no letter, as in 'Up (2009)', can stay: they show from the start."""
    has_letters = any(map(str.isalpha, brackets[1]))
    return _is_label(brackets) or (has_letters and not _is_part_of_word(brackets))


def _is_label(brackets: regex.Match[str]) -> bool:
    inside, before = brackets[1].strip(), brackets.string[: brackets.start()]
    if _touches_a_word(brackets):  # "run(v)" has a label, but "colo(u)r" and "a(n)" have none
        is_last = brackets.end() == len(brackets.string)
        return is_last and len(before) > 1 and bool(_LABELS.fullmatch(inside))
    is_closing_article = bool(before) and inside in ANY_ARTICLE
    return (
        bool(_LABELS.fullmatch(inside))
        or "+" in inside
        or (is_closing_article and not _SMALL_WORDS.fullmatch(inside))
        or (inside.startswith(tuple('-–¨"')) and not _are_genders(before, [inside]))
    )


def _is_part_of_word(brackets: regex.Match[str]) -> bool:
    """As in 'ami(e)', '(to) run' and 'listen (to)'."""
    inside, after = brackets[1].strip(), brackets.string[brackets.end() :]
    if _is_label(brackets):
        return False
    if _touches_a_word(brackets) or is_ending(inside) or _SMALL_WORDS.fullmatch(inside):
        return True
    return after[1:2].isalpha() and bool(_OPTIONAL_WORDS.fullmatch(inside))


def _touches_a_word(brackets: regex.Match[str]) -> bool:
    text, (start, end) = brackets.string, brackets.span()
    return text[:start].rstrip(")")[-1:].isalpha() or text[end : end + 1].isalpha()


def _makes_a_second_form(endings: regex.Match[str]) -> bool:
    return _are_genders(endings.string, endings[0].replace(",", " ").split())


def _are_genders(word: str, endings: list[str]) -> bool:
    """'petit, -e' has two forms, whereas 'der Hund, -e' notes a plural."""
    if _GERMAN_NOUN.match(word):
        return endings[0] in {"-in", "-a"}
    return is_gender_ending(endings[0]) and all(map(is_ending, endings))

"""The forms that a written word stands for: "ami(e)" is "ami" or "amie"."""

from itertools import islice, product

import regex

from app.engine.notation.articles import ANY_ARTICLE
from app.engine.notation.endings import is_ending, is_gender_ending, with_ending
from app.engine.notation.slashes import Slot, slot_for, whole_alternatives
from app.engine.notation.written import split_note
from app.engine.text import tidy

# Each pair of brackets doubles the forms, and a word has room for twenty pairs.
_MOST_FORMS = 32

_FEMININE_ARTICLES = {
    "der": "die", "ein": "eine", "el": "la", "los": "las", "un": "una", "le": "la", "il": "la",
    "o": "a", "um": "uma",
}  # fmt: skip

_SIGN_OF_FORMS = regex.compile(r"[/(,*:·]| [-–]")
_DETACHED_ENDING = regex.compile(
    r"(?<=\p{L}[\p{L}\p{M}]{2}|-\p{L}+)(?:"
    r"(?:, ?[-–]| [-–]|(?<=\p{Ll})[*:·])(?P<ending>\p{L}++)"
    r"| \([-–](?P<ending>\p{L}++)\)"
    # With no dash, it must not be a word of its own, as it is in "llegar (a)" and "give (in)".
    r"|(?: \(|, ?)(?P<ending>e|s|es|ne|te|ve|(?<=or?\W+)a|(?<=\p{Lu}\p{L}+\W+)in)(?:\)|$))"
)
# Two nouns that begin alike, each with its article: "el niño, la niña".
_PAIR_OF_NOUNS = regex.compile(
    r"(\L<articles> (\p{L}{2})\p{L}*+), (\L<articles> \2\p{L}*+)", articles=ANY_ARTICLE
)
_TOKEN = regex.compile(r"(?:\([^()]*+\)|\S)++")  # a word, with any brackets whole
_BRACKETS = regex.compile(r"\(([\p{L}\p{M}'’.,/ –-]++)\)")
_WORD_IN_PUNCTUATION = regex.compile(r"([^\p{L}\p{N}]*+)(.*[\p{L}\p{M}\p{N}])(.*)")


def forms_of(written: str) -> tuple[str, ...]:
    """Every form, without the note. The first is the one to play."""
    if written.isalpha():
        return (written,)
    word = split_note(written).word
    if not _SIGN_OF_FORMS.search(word):
        return (word,)
    if pair := _PAIR_OF_NOUNS.fullmatch(word):
        return pair[1], pair[3]
    phrases = whole_alternatives(_DETACHED_ENDING.sub(_as_slashed_ending, word))
    forms = dict.fromkeys(form for phrase in phrases for form in _spelled_out(phrase))
    return tuple(form for form in forms if any(map(str.isalnum, form)))[:_MOST_FORMS] or (word,)


def accepted_forms(written: str) -> tuple[str, ...]:
    """All that a player may type: any form, all of them as written, and each with е for ё."""
    forms = forms_of(written)
    if len(forms) > 1:
        forms += (split_note(written).word,)
    if "ё" in written.lower():
        forms += tuple(form.replace("ё", "е").replace("Ё", "Е") for form in forms)
    return forms


def _as_slashed_ending(found: regex.Match[str]) -> str:
    """'petit, -e', 'ami (e)' and 'Lehrer*in' all mean what 'petit/e' does."""
    return f"/{found['ending']}" if is_ending(found["ending"]) else found[0]


def _spelled_out(phrase: str) -> list[str]:
    tokens = _TOKEN.findall(phrase)
    slots = [_slot_at(tokens, place) for place in range(len(tokens))]
    if len(slots) > 1 and tokens[0] in _FEMININE_ARTICLES and slots[1].agrees:
        slots[0] = _article_for(tokens[0], slots[1])
    sizes = [len(slot.choices) for slot in slots if slot.agrees]
    if len(sizes) > 1 and len(set(sizes)) == 1:
        rows = [
            [[slot.choices[gender]] if slot.agrees else slot.choices for slot in slots]
            for gender in range(sizes[0])
        ]
    else:
        rows = [[slot.choices for slot in slots]]
    picks = (pick for row in rows for pick in islice(product(*row), _MOST_FORMS))
    return [tidy(" ".join(pick)) for pick in picks]


def _article_for(masculine: str, noun: Slot) -> Slot:
    """'der Lehrer/in' is 'die Lehrerin' too, although only one article is written."""
    if len(noun.choices) > 2:
        return Slot([masculine])
    is_french = masculine == "un" and noun.choices[1].endswith("e")
    return Slot([masculine, "une" if is_french else _FEMININE_ARTICLES[masculine]], agrees=True)


def _slot_at(tokens: list[str], place: int) -> Slot:
    token = tokens[place]
    if brackets := _BRACKETS.search(token):
        is_gender = brackets.start() > 0 and is_gender_ending(brackets[1])
        return Slot(_with_and_without_brackets(token), agrees=is_gender)
    if "/" in token and (found := _WORD_IN_PUNCTUATION.fullmatch(token)):
        opening, word, closing = found.groups()
        slot = slot_for(word, tokens, place)
        choices = [opening + choice.removesuffix(closing) + closing for choice in slot.choices]
        return slot._replace(choices=choices)
    return Slot([token])


def _with_and_without_brackets(token: str) -> list[str]:
    start, *rest = _BRACKETS.split(token)
    forms = [start]
    for inside, after in zip(rest[::2], rest[1::2], strict=True):
        parts = [part.strip() for part in regex.split("[/,]", inside)]
        # In the middle of a word, brackets hold letters and not an ending: "judg(e)ment".
        join = str.__add__ if after[:1].isalpha() else with_ending
        longer = [join(form, part) for form in forms for part in parts]
        forms = [form + after for form in forms + longer][:_MOST_FORMS]
    return [form for slashed in forms for form in slot_for(slashed, [slashed], 0).choices]

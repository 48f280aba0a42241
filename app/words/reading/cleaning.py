"""Taking off what is not part of a word: formatting, numbering and grammar notes."""

import html
import re
from difflib import SequenceMatcher

from app.engine.notation.written import split_note
from app.engine.text import tidy
from app.pauses import with_pauses
from app.sentences import sentence
from app.words.reading.controls import NO, YES, Choices, Control
from app.words.reading.lines import without_marker
from app.words.reading.results import Card

_BLOCKS = "br|p|div|li|ul|ol|tr|td|th|table|h[1-6]|hr|blockquote"
_INLINE = "a|b|i|u|em|strong|span|font|sub|sup|img"
_SIGN_OF_FORMATTING = re.compile(
    rf"</(?:{_BLOCKS}|{_INLINE})>|<br ?/?>|<img |&(?:nbsp|amp|quot|#\d+);|\[sound:"
    r"|^\*\*\w|(?<![\w*])\*\*\w[^*]*+\*\*"
)
_BREAK = re.compile(rf"</?(?:{_BLOCKS})\b[^<>]*+>", re.IGNORECASE)
_UNSEEN = re.compile(
    r"<(?:style|script)\b[^<>]*+>[^<]*+|</?[a-z!][^<>]*+>|\[sound:[^\[\]]*+\]"
    r"|(?<![\w*])\*\*(?!\*)|(?<!\*)\*\*(?![\w*])",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,32};")
_TYPOGRAPHY = re.compile("[‘’‐‑]")
_AS_TYPED = {"‘": "'", "’": "'", "‐": "-", "‑": "-"}
_REMARK = re.compile(r"\((?=[^()]*?\b(?<!-)\w{3})[^()]*+\)|\[[A-Za-z .,/+]{3,80}+\]")
# Without æ and θ, since round brackets may hold a word in Danish or Greek.
_PHONETIC_SIGN = re.compile("[ɐ-ʯˈˌː]")
_OBJECT = re.compile(r"\b(?:qq?ch|qq?n|sth|sb|etw|jd[mn])\b")
_OPENING_PHONETICS = re.compile(r"(\[[^\[\]]*+\]|/[^/]++/)(?:[ ,:–—-]++|$)")
# What is left when a tab follows a sign, or a sign a tab. In "der Lehrer, -" it is a plural.
_CLOSING_SIGN = re.compile(r"(?<!,) [-–—=]$| ?:$")
_OPENING_SIGNS = ("- ", "– ", "— ", "= ")
_QUOTED = re.compile(r"""[“„«'"] ?([^“”„«»"]+?) ?[”“»'"]""")


def cleaned(
    cards: list[Card], is_html: bool | None, choices: Choices
) -> tuple[list[Card], tuple[Control, ...]]:
    controls: tuple[Control, ...] = ()
    if is_html is None and any(map(_looks_formatted, cards)):
        control = _formatting_control().overruled_by(choices)
        controls, is_html = (control,), control.chosen == YES
    if is_html:
        cards = [it._replace(word=plain_text(it.word), clue=plain_text(it.clue)) for it in cards]
    return [_clean(card) for card in with_pauses(cards)], controls


def plain_text(formatted: str) -> str:
    text = _UNSEEN.sub("", _BREAK.sub(" ", formatted))
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _looks_formatted(card: Card) -> bool:
    return bool(_SIGN_OF_FORMATTING.search(card.word) or _SIGN_OF_FORMATTING.search(card.clue))


def _formatting_control() -> Control:
    options = ((YES, sentence("Remove them")), (NO, sentence("Keep them as written")))
    guess = sentence(
        "Some text looked like formatting codes, such as <b> or **, and these were removed."
    )
    return Control("formatting", sentence("Formatting codes"), options, YES, guess)


def _clean(card: Card) -> Card:
    word, clue, note = _as_typed(card.word), _as_typed(card.clue), ""
    if not word.isalpha():
        word = _CLOSING_SIGN.sub("", without_marker(word)) or word
        word, note = split_note(quoted[1] if (quoted := _QUOTED.fullmatch(word)) else word)
    if clue.startswith(_OPENING_SIGNS) and clue.count(clue[:2]) == 1:
        clue = clue[2:]
    if (found := _OPENING_PHONETICS.match(clue)) and _is_pronunciation(found[1], word):
        clue, note = clue[found.end() :], f"{note} {found[1]}"
    if word.endswith("__") or clue.endswith("__"):  # a line on which to copy the word
        word, clue = word.rstrip("_ ") or word, clue if clue.strip("_ ") else ""
    for remark in _REMARK.findall(note):
        if _helps_to_guess(remark, word, card.clue):
            clue, note = f"{clue} {remark}".strip(), note.replace(remark, "")
    if note or card.note:
        note = tidy(f"{note} {card.note}")
    return Card(card.row, word, clue, note, card.group)


def _helps_to_guess(remark: str, word: str, clue: str) -> bool:
    """As in "run (verb)", "prendre [qch]" and "bank [money]". "bed [bed]" gives the word away."""
    if remark.startswith("("):
        return not _PHONETIC_SIGN.search(remark) and not remark[1:].startswith(word)
    is_all_the_help = not clue and len(remark[1:-1]) > 4 and not _is_pronunciation(remark, word)
    return is_all_the_help or bool(_OBJECT.search(remark))


def _is_pronunciation(enclosed: str, word: str) -> bool:
    """Whether it has a phonetic sign, or else is spelled much like the word."""
    likeness = SequenceMatcher(None, enclosed[1:-1][:80].lower(), word[:80].lower())
    return (
        bool(_PHONETIC_SIGN.search(enclosed) or set("æðŋθ") & set(enclosed))
        or likeness.ratio() >= 0.5
    )


def _as_typed(text: str) -> str:
    """Undo a word processor's apostrophes and hyphens."""
    return text if text.isascii() else _TYPOGRAPHY.sub(lambda sign: _AS_TYPED[sign[0]], text)

"""Taking off what is not part of a word: formatting, numbering and grammar notes."""

import html
import re

from app.engine.text import tidy
from app.engine.word import MAX_WORD_LENGTH
from app.sentences import sentence
from app.words.reading.controls import NO, YES, Choices, Control
from app.words.reading.lines import without_marker
from app.words.reading.results import Card
from app.words.reading.splitting import BRACKETED
from app.words.word_list import MAX_CLUE_LENGTH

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
_BRACKETED = re.compile(BRACKETED)
_ENDING = re.compile(r"\((?:e|s|es|ne|le|se|te|ve|a|in)\)")
_PART_OF_SPEECH = re.compile(r"\((?:verb|noun|adj|adjective|adv|adverb|pl|[mfnv])\.?\)")


def cleaned(
    cards: list[Card], is_html: bool | None, choices: Choices
) -> tuple[list[Card], tuple[Control, ...]]:
    controls: tuple[Control, ...] = ()
    if is_html is None and any(map(_looks_formatted, cards)):
        control = _formatting_control().overruled_by(choices)
        controls, is_html = (control,), control.chosen == YES
    if is_html:
        cards = [Card(it.row, plain_text(it.word), plain_text(it.clue)) for it in cards]
    return [_clean(card) for card in cards], controls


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
    word, clue = without_marker(_as_typed(card.word)) or card.word, _as_typed(card.clue)
    if ("(" in word or "[" in word) and len(word) <= MAX_WORD_LENGTH + MAX_CLUE_LENGTH:
        word, clue = _with_notes_moved(word, clue)
    return Card(card.row, word, clue)


def _as_typed(text: str) -> str:
    """Undo a word processor's apostrophes and hyphens."""
    return text if text.isascii() else _TYPOGRAPHY.sub(lambda sign: _AS_TYPED[sign[0]], text)


def _with_notes_moved(word: str, clue: str) -> tuple[str, str]:
    notes = [found[0] for found in _BRACKETED.finditer(word) if _is_note(found)]
    bare = tidy(_BRACKETED.sub(lambda found: "" if _is_note(found) else found[0], word))
    return (bare, tidy(" ".join([clue, *notes]))) if bare else (word, clue)


def _is_note(brackets: re.Match[str]) -> bool:
    """Brackets that touch a word or hold an ending are part of it: "ami(e)", "(s')asseoir"."""
    text, (start, end) = brackets.string, brackets.span()
    if brackets[0].startswith("[") or _PART_OF_SPEECH.fullmatch(brackets[0]):
        return True
    touches = text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()
    return not touches and not (start and _ENDING.fullmatch(brackets[0]))

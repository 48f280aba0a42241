"""Taking off what is not part of a word: formatting, numbering and grammar notes."""

import html
import re

from app.engine.text import tidy
from app.engine.written import split_note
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
# Words in brackets help the guesser, so they join the clue: "run (verb)", "prendre [qch]".
# Phonetics and short labels, such as "[ˈæpl]" and "(f.)", stay in the note.
_REMARK = re.compile(r"\((?=[^()]*?\b(?<!-)\w{3})[^()]*+\)|\[[^\[\]ɐ-˿æðŋθ:']{3,}+\]")


def cleaned(
    cards: list[Card], is_html: bool | None, choices: Choices
) -> tuple[list[Card], tuple[Control, ...]]:
    controls: tuple[Control, ...] = ()
    if is_html is None and any(map(_looks_formatted, cards)):
        control = _formatting_control().overruled_by(choices)
        controls, is_html = (control,), control.chosen == YES
    if is_html:
        cards = [it._replace(word=plain_text(it.word), clue=plain_text(it.clue)) for it in cards]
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
    word, note = split_note(without_marker(_as_typed(card.word)) or card.word)
    clue = _as_typed(card.clue)
    if word.endswith("__") or clue.endswith("__"):  # a line on which to copy the word
        word, clue = word.rstrip("_ ") or word, clue if clue.strip("_ ") else ""
    if note:
        clue, note = tidy(" ".join([clue, *_REMARK.findall(note)])), _REMARK.sub("", note)
    if note or card.note:
        note = tidy(f"{note} {card.note}")
    return Card(card.row, word, clue, note, card.group)


def _as_typed(text: str) -> str:
    """Undo a word processor's apostrophes and hyphens."""
    return text if text.isascii() else _TYPOGRAPHY.sub(lambda sign: _AS_TYPED[sign[0]], text)

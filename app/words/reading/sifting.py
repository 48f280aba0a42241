"""Deciding which cards become entries."""

from app.engine.alphabet import Alphabet
from app.engine.errors import UnplayableWord
from app.engine.word import accept_word
from app.words.reading.decoding import LOST_LETTER
from app.words.reading.limits import MAX_ENTRIES, TooManyEntries
from app.words.reading.results import Card, Skipped
from app.words.word_list import MAX_CLUE_LENGTH, Entry


def sift(cards: list[Card], alphabet: Alphabet) -> tuple[tuple[Entry, ...], tuple[Skipped, ...]]:
    entries: list[Entry] = []
    skipped: list[Skipped] = []
    first_lines: dict[str, int] = {}
    for card in cards:
        # Accents count, because "ou" and "où" are two words.
        key = card.word.lower()
        if key in first_lines:
            skipped.append(
                Skipped.of(card.row, f"This repeats the word on line {first_lines[key]}.")
            )
        elif fault := _fault_in(card, alphabet):
            skipped.append(Skipped.of(card.row, fault))
        elif len(entries) == MAX_ENTRIES:
            raise TooManyEntries
        else:
            first_lines[key] = card.row.line
            entries.append(Entry(card.word, card.clue))
    return tuple(entries), tuple(skipped)


def _fault_in(card: Card, alphabet: Alphabet) -> str:
    if not card.word:
        return "There is no word on this line."
    if LOST_LETTER in card.word:
        return "A letter of the word was lost, perhaps to the wrong encoding."
    try:
        accept_word(card.word, alphabet)
    except UnplayableWord as error:
        return str(error)
    if len(card.clue) > MAX_CLUE_LENGTH:
        return (
            f"A clue can have at most {MAX_CLUE_LENGTH} characters, and this has {len(card.clue)}."
        )
    return ""

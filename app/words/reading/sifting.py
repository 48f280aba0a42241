"""Deciding which cards become entries."""

from app.engine.alphabet import Alphabet
from app.engine.errors import UnplayableWord
from app.engine.word import accept_word
from app.sentences import Sentence, plural, sentence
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
            repeat = sentence("This repeats the word on line %(line)s.", line=str(first_lines[key]))
            skipped.append(Skipped.of(card.row, repeat))
        elif fault := fault_in(Entry(card.word, card.clue), alphabet):
            skipped.append(Skipped.of(card.row, fault))
        elif len(entries) == MAX_ENTRIES:
            raise TooManyEntries
        else:
            first_lines[key] = card.row.line
            entries.append(Entry(card.word, card.clue))
    return tuple(entries), tuple(skipped)


def fault_in(entry: Entry, alphabet: Alphabet) -> Sentence | None:
    if not entry.word:
        return sentence("There is no word on this line.")
    if LOST_LETTER in entry.word:
        return sentence("A letter of the word was lost, perhaps to the wrong encoding.")
    try:
        accept_word(entry.word, alphabet)
    except UnplayableWord as error:
        return error.reason
    if len(entry.clue) > MAX_CLUE_LENGTH:
        return plural(
            "A clue can have at most %(num)s character, and this has %(length)s.",
            "A clue can have at most %(num)s characters, and this has %(length)s.",
            MAX_CLUE_LENGTH,
            length=str(len(entry.clue)),
        )
    if max(len(entry.note), len(entry.group)) > MAX_CLUE_LENGTH:
        return plural(
            "A note or a group can have at most %(num)s character.",
            "A note or a group can have at most %(num)s characters.",
            MAX_CLUE_LENGTH,
        )
    return None

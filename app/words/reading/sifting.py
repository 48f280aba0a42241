"""Deciding which cards become entries."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from app.engine.alphabet import Alphabet
from app.engine.errors import UnplayableWord
from app.engine.word import accept_word
from app.pauses import with_pauses
from app.sentences import Sentence, plural, sentence
from app.words.reading.controls import clipped
from app.words.reading.decoding import LOST_LETTER
from app.words.reading.limits import MAX_ENTRIES, TooManyEntries
from app.words.reading.results import Card, Note, Skipped
from app.words.word_list import MAX_CLUE_LENGTH, Entry

_SIGN_OF_SEVERAL = re.compile(
    r"[,;] ?\w+(?: \w+)?(?:[,;]|$)| [-–=] |: |\w \w+[.)] \w+[ .]|\w \d+[.)] \w|\w\w\. \w+\. \w"
)


def sift(
    cards: list[Card], alphabet: Alphabet, set_aside: Sequence[Skipped]
) -> tuple[tuple[Entry, ...], tuple[Skipped, ...]]:
    """The entries, and the cards that are not, in order among the lines already `set_aside`."""
    entries: list[Entry] = []
    skipped = list(set_aside)
    spellings: dict[str, list[Card]] = {}
    for card in with_pauses(cards):
        # Accents count, because "ou" and "où" are two words. Capitals make two words at most.
        alike, entry = spellings.setdefault(card.word.lower(), []), card.entry
        if alike and (len(alike) > 1 or is_repeat(entry, alike[0].entry, alphabet)):
            first = alike[-1] if alike[-1].word == card.word else alike[0]
            repeat = sentence("This repeats the word on line %(line)s.", line=str(first.row.line))
            skipped.append(Skipped.of(card.row, repeat, entry))
        elif fault := fault_in(entry, alphabet):
            skipped.append(Skipped.of(card.row, fault, entry))
        elif len(entries) == MAX_ENTRIES:
            raise TooManyEntries
        else:
            alike.append(card)
            entries.append(entry)
    lines = sorted(card.row.line for alike in spellings.values() for card in alike)
    placed = [replace(it, place=bisect(lines, it.line)) for it in skipped]
    return tuple(entries), tuple(sorted(placed, key=lambda it: it.line))


def notes_on_uncut_words(entries: Sequence[Entry]) -> tuple[Note, ...]:
    """Point out the lines that did not fit the way in which the rest of the list was read."""
    return tuple(
        Note(index, sentence("“%(word)s” may be more than one word.", word=clipped(entry.word)))
        for index, entry in enumerate(entries)
        if not entry.clue and _SIGN_OF_SEVERAL.search(entry.word)
    )


def is_repeat(entry: Entry, first: Entry, alphabet: Alphabet) -> bool:
    """A capital makes another word where the clues differ, and in German: "Essen", "essen"."""
    if entry.word == first.word:
        return True
    if entry.clue and first.clue:
        return entry.clue.lower() == first.clue.lower()
    return alphabet.code != "de" or entry.word[1:] != first.word[1:]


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

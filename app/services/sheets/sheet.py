"""A sheet to print. A pupil's test or missing-letters sheet is made without its answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from app.engine.alphabet import Alphabet
from app.engine.game import Game
from app.engine.giveaways import Answers
from app.engine.missing_letters import with_letters_missing
from app.engine.text import graphemes
from app.sentences import sentence
from app.services.errors import Refused
from app.words.word_list import Entry, WordList

MOST_WORDS = 100  # about ten pages. A longer list is printed in parts


class Kind(StrEnum):
    LOOK_COVER_WRITE = "look-cover-write"
    MISSING_LETTERS = "missing-letters"
    TEST = "test"


class ListedWord(NamedTuple):
    """Each word has its own list, because a pupil may have missed words in several languages."""

    entry: Entry
    word_list: WordList


@dataclass(frozen=True)
class Row:
    number: int
    alphabet: Alphabet
    length: int  # of what the pupil has to write
    clue: str
    picture: str
    gaps: Game | None  # on a missing-letters sheet
    entry: Entry | None  # only where the words may be shown


@dataclass(frozen=True)
class Sheet:
    kind: Kind
    is_answer_key: bool
    rows: list[Row]
    secrets: Answers  # what its title and other text must not hold
    part: int
    word_count: int  # in all of its parts

    @property
    def part_count(self) -> int:
        return ceil(self.word_count / MOST_WORDS)

    @property
    def has_pictures(self) -> bool:
        return any(row.picture for row in self.rows)

    @property
    def has_clues(self) -> bool:
        return any(row.clue for row in self.rows)

    @property
    def without_clues(self) -> int:
        """How many words a pupil can tell only by hearing them."""
        return sum(not (row.entry or row.clue or row.picture) for row in self.rows)


def make_sheet(listed: Sequence[ListedWord], kind: Kind, is_answer_key: bool, part: int) -> Sheet:
    start = (part - 1) * MOST_WORDS
    if part != 1 and not 0 <= start < len(listed):
        reason = sentence("These words have no part %(part)s.", part=part)
        raise Refused("part", reason)
    chosen = listed[start : start + MOST_WORDS]
    words = [word_list.word_of(entry) for entry, word_list in chosen]
    answers = Answers(words)
    shows_words = is_answer_key or kind is Kind.LOOK_COVER_WRITE
    rows = []
    for number, ((entry, word_list), word) in enumerate(zip(chosen, words, strict=True), start + 1):
        clue = word_list.clue_of(entry)
        row = Row(
            number,
            word.alphabet,
            length=len(graphemes(entry.word if shows_words else word.text)),
            clue=clue if shows_words else answers.blanked_in(clue, clue_for=word),
            picture=word_list.picture_of(entry),
            gaps=with_letters_missing(word, answers) if kind is Kind.MISSING_LETTERS else None,
            entry=entry if shows_words else None,
        )
        rows.append(row)
    secrets = Answers([]) if shows_words else answers
    return Sheet(kind, is_answer_key, rows, secrets, part, len(listed))

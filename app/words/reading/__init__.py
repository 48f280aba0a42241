"""Reading a word list from whatever a teacher has. docs/word-list-formats.md has the rules.

A reader in formats/ makes a table. Each way of reading it (layouts.py) is tried on a sample
(trials.py) and scored (scoring.py). The header and headings are lifted off, the best way makes
cards of the rest, and each card ends as an entry or is set aside. steps.py has the order.
"""

from app.engine.word import MAX_WORD_LENGTH
from app.words.reading.controls import Answer, Control, Question
from app.words.reading.limits import (
    MAX_ENTRIES,
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    UnreadableFile,
)
from app.words.reading.notes import notes_on
from app.words.reading.results import Note, Reading, Row, Skipped, Table
from app.words.reading.steps import read_word_list
from app.words.word_list import MAX_CLUE_LENGTH

__all__ = [
    "MAX_CLUE_LENGTH",
    "MAX_ENTRIES",
    "MAX_FILE_BYTES",
    "MAX_UNPACKED_BYTES",
    "MAX_WORD_LENGTH",
    "Answer",
    "Control",
    "Note",
    "Question",
    "Reading",
    "Row",
    "Skipped",
    "Table",
    "UnreadableFile",
    "notes_on",
    "read_word_list",
]

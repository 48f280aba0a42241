"""A reading as plain values for JSON, and back. Reading a long file again would take a second."""

from dataclasses import astuple
from typing import Any

from app.words.reading.controls import Control
from app.words.reading.results import Note, Reading, Skipped
from app.words.word_list import Entry


def to_plain(reading: Reading) -> dict[str, Any]:
    return vars(reading) | {
        "entries": [(it.word, it.clue) for it in reading.entries],
        "skipped": [(it.line, it.text, it.reason) for it in reading.skipped],
        "notes": [(it.index, it.text) for it in reading.notes],
        "controls": [astuple(it) for it in reading.controls],
    }


def from_plain(plain: dict[str, Any]) -> Reading:
    parts: dict[str, Any] = {
        "entries": tuple(Entry(*it) for it in plain["entries"]),
        "skipped": tuple(Skipped(*it) for it in plain["skipped"]),
        "notes": tuple(Note(*it) for it in plain["notes"]),
        "controls": tuple(
            Control(name, label, tuple(map(tuple, options)), chosen, guess)
            for name, label, options, chosen, guess in plain["controls"]
        ),
    }
    return Reading(**plain | parts)

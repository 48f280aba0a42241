"""How much is read, and the error for a file that cannot be."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from app.pauses import with_pauses
from app.sentences import ExplainedError, plural, sentence

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ENTRIES = 20_000
# These leave a full list room for headings, repeats and spare columns, and no more.
MAX_ROWS = 2 * MAX_ENTRIES
MAX_CELLS = 25 * MAX_ENTRIES
MAX_CHARACTERS = 600 * MAX_ENTRIES
# Elements and attributes held in memory at once. XML costs by these, not by its size.
MAX_XML_NODES = 25 * MAX_ENTRIES

_Item = TypeVar("_Item")


class UnreadableFile(ExplainedError):
    """The reason is one sentence for the teacher: the cause, and what to do."""


class TooManyEntries(UnreadableFile):
    def __init__(self) -> None:
        super().__init__(
            plural(
                "This list is past the limit of %(num)s entry; split it into shorter ones.",
                "This list is past the limit of %(num)s entries; split it into shorter ones.",
                MAX_ENTRIES,
            )
        )


class TooMuchInside(UnreadableFile):
    def __init__(self) -> None:
        super().__init__(
            sentence(
                "This file holds too many cells or too much text and formatting; "
                "copy just the words and clues into a new one."
            )
        )


class DamagedFile(UnreadableFile):
    def __init__(self, line: int | None = None) -> None:
        super().__init__(
            sentence(
                "This file is damaged or incomplete at line %(line)s; "
                "save it again, or paste the words instead.",
                line=str(line),
            )
            if line
            else sentence(
                "This file is damaged or incomplete; save it again, or paste the words instead."
            )
        )


def require_small(source: bytes | str) -> None:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_FILE_BYTES:
        raise UnreadableFile(
            sentence(
                "This is larger than the limit of %(limit)s MB; "
                "remove any pictures, or split the list.",
                limit=MAX_FILE_BYTES // MEGABYTE,
            )
        )


def limited(rows: Iterable[_Item]) -> list[_Item]:
    """Collect rows, giving up as soon as there are too many."""
    collected = list(islice(with_pauses(rows), MAX_ROWS + 1))
    if len(collected) > MAX_ROWS:
        raise TooManyEntries
    return collected

"""Writing tables that open cleanly in a spreadsheet, and lists that read back unchanged."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from app.words.word_list import Entry

# The readers know this header, and take what stands under it exactly as written.
EXPORT_HEADER = ("Hangman word", "Clue")
_ROWS_AT_A_TIME = 2000

# Text that only looks guarded is guarded again, so that removing one apostrophe is always right.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|[\t\r]")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    return b"".join(csv_chunks(header, rows))


def csv_chunks(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """CSV with a byte-order mark, without which Excel garbles every accent."""
    yield codecs.BOM_UTF8
    remaining = chain([header], rows)
    while batch := list(islice(remaining, _ROWS_AT_A_TIME)):
        output = io.StringIO()
        csv.writer(output).writerows(
            [_guarded(cell) if cell and isinstance(cell, str) else cell for cell in row]
            for row in batch
        )
        yield output.getvalue().encode()


def export_csv(entries: Iterable[Entry]) -> bytes:
    return csv_bytes(EXPORT_HEADER, ((entry.word, entry.clue) for entry in entries))


def as_text(entries: Iterable[Entry]) -> str:
    """A word a line, then a tab and its clue if it has one: what `read_exact_text` reads."""
    return "\n".join(f"{entry.word}\t{entry.clue}".rstrip("\t") for entry in entries)


def unguarded(cell: str) -> str:
    """A cell as it was before `csv_bytes` wrote it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell

"""Writing tables that open cleanly in a spreadsheet, and lists that read back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from app.words.word_list import Entry

# The readers know this header, and take what stands under it exactly as written.
EXPORT_HEADER = ("Hangman word", "Clue")

# Text that only looks guarded is guarded again, so that removing one apostrophe is always right.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|[\t\r]")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """CSV with a byte-order mark, without which Excel garbles every accent."""
    output = io.StringIO()
    writer = csv.writer(output)
    for row in (header, *rows):
        writer.writerow(_guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return output.getvalue().encode("utf-8-sig")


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

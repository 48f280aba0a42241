"""A dictionary file, which may be huge or a pipe, as blocks of whole lines."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

_BLOCK_BYTES = 256 * 1024
# Only the start of a line holds its word, so an endless line need not fill the memory.
_LINE_BYTES_KEPT = 1024
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Read as lines, these would offer headings and markup as words.
_TABLE_SUFFIXES = {".csv", ".tsv"}
_NOT_PLAIN_TEXT = re.compile(rb"\s*(<[?!]?\w|[\[{]\s*[\[{\"]|\{\\rtf|%PDF|PK\x03\x04)|[^\0]*\0")


class DictionaryError(Exception):
    """The file cannot be played from. The message is one sentence that says why."""


def blocks_of(path: Path) -> Iterator[bytes]:
    """Each block starts at the start of a line. Lines end with LF, CR or both."""
    try:
        with path.open("rb") as file:
            chunks = _as_bytes_of_text(iter(partial(file.read, _BLOCK_BYTES), b""))
            first = next(chunks, b"")
            _require_plain_text(path, first)
            yield from _whole_lines(chain([first], chunks))
    except FileNotFoundError:
        raise DictionaryError(f"There is no file called {path}.") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise DictionaryError(f"Cannot read {path}: {reason}.") from None


def _as_bytes_of_text(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Wide encodings become UTF-8. The rest stay undecoded, as most lines are never looked at."""
    first = next(chunks, b"")
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if first.startswith(mark):
            return map(str.encode, codecs.iterdecode(chain([first], chunks), encoding, "replace"))
    return chain([first.removeprefix(codecs.BOM_UTF8)], chunks)


def _require_plain_text(path: Path, start: bytes) -> None:
    if not start:
        raise DictionaryError(f"The file {path} is empty.")
    if path.suffix.lower() in _TABLE_SUFFIXES or _NOT_PLAIN_TEXT.match(start[:_LINE_BYTES_KEPT]):
        raise DictionaryError(
            f"The file {path} is not a plain word list; save it as a .txt file, one word a line."
        )


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    unfinished = b""
    for chunk in chunks:
        end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
        if end:
            yield unfinished + chunk[:end]
            unfinished = b""
        unfinished = (unfinished + chunk[end:])[:_LINE_BYTES_KEPT]
    yield unfinished

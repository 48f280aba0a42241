"""A dictionary file, which may be huge or a pipe, as blocks of whole lines."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from app.engine.alphabet import Alphabet
from app.words.encodings import code_page_of, detect

_BLOCK_BYTES = 256 * 1024
# Only the start of a line holds its word, so an endless line need not fill the memory.
_LINE_BYTES_KEPT = 1024
# Read as lines, these would offer headings and markup as words.
_TABLE_SUFFIXES = {".csv", ".tsv"}
_NOT_PLAIN_TEXT = re.compile(rb"\s*(<[?!]?\w|[\[{]\s*[\[{\"]|\{\\rtf|%PDF|PK\x03\x04)")


class DictionaryError(Exception):
    """The file cannot be played from. The message is one sentence that says why."""


def blocks_of(path: Path, alphabet: Alphabet | None) -> Iterator[bytes]:
    """The file in UTF-8, in blocks that each start a line. Lines end with LF, CR or both."""
    code_page = code_page_of(alphabet.code if alphabet else "")
    try:
        with path.open("rb") as file:
            chunks = _as_utf8(path, iter(partial(file.read, _BLOCK_BYTES), b""), code_page)
            first = next(chunks, b"")
            _require_plain_text(path, first)
            yield from _whole_lines(chain([first], chunks))
    except FileNotFoundError:
        raise DictionaryError(f"There is no file called {path}.") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise DictionaryError(f"Cannot read {path}: {reason}.") from None


def _as_utf8(path: Path, chunks: Iterator[bytes], code_page: str) -> Iterator[bytes]:
    """ASCII says nothing of the encoding, so the first chunk that has anything else decides."""
    for chunk in chunks:
        if not chunk.isascii() or b"\0" in chunk:
            break
        yield chunk
    else:
        return
    sample = chunk + next(chunks, b"")  # The chunk may end halfway through its only accent.
    encoding = detect(sample, [code_page])["encoding"]
    if encoding is None:
        raise _not_plain_text(path)
    rest = chain([sample], chunks)
    if encoding == "utf-8":
        yield from rest
    else:
        yield from map(str.encode, codecs.iterdecode(rest, encoding, "replace"))


def _require_plain_text(path: Path, start: bytes) -> None:
    if not start:
        raise DictionaryError(f"The file {path} is empty.")
    if path.suffix.lower() in _TABLE_SUFFIXES or _NOT_PLAIN_TEXT.match(start[:_LINE_BYTES_KEPT]):
        raise _not_plain_text(path)


def _not_plain_text(path: Path) -> DictionaryError:
    return DictionaryError(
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

"""Reading XML a record at a time, so that memory does not grow with the file."""

import html
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from app.sentences import sentence
from app.words.reading.limits import (
    MAX_CELLS,
    MAX_FILE_BYTES,
    MEGABYTE,
    DamagedFile,
    TooMuchInside,
    UnreadableFile,
)

CHUNK_BYTES = 64 * 1024

_MAX_DEPTH = 100
_MAX_NAMES = 5_000
_MAX_TAG_BYTES = MEGABYTE
_MAX_ELEMENTS_IN_RECORD = 100_000


class Record(NamedTuple):
    line: int
    element: Element


def xml_records(
    chunks: Iterable[bytes], tags: Collection[str], openings: Collection[str] = ()
) -> Iterator[Record]:
    """Each outermost element with one of these tags, whole, and each of `openings`, empty.

    Tags are given in lower case and without their prefix.
    """
    collector = _Collector(tags, openings)
    for chunk in chunks:
        yield from collector.feed(chunk)
    yield from collector.feed(b"")


def chunks_of(text: str) -> Iterator[bytes]:
    """XML that is already text, less the declaration of an encoding that no longer applies."""
    body = text.lstrip()
    if body.startswith("<?xml"):
        body = body.partition("?>")[2]
    data = body.encode(errors="replace")
    return (data[start : start + CHUNK_BYTES] for start in range(0, len(data), CHUNK_BYTES))


def attribute(element: Element, name: str) -> str:
    """An attribute's value, whatever prefix its name has."""
    for key, value in element.items():
        if key.endswith(name) and key.rpartition(":")[2] == name:
            return value
    return ""


def whole_number(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 12 else default


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext())


class _PlainTags(dict[str, str]):
    def __missing__(self, name: str) -> str:
        self[name] = name.rpartition(":")[2].lower()
        return self[name]


class _Collector:
    def __init__(self, tags: Collection[str], openings: Collection[str]) -> None:
        self._tags, self._openings = tags, openings
        self._plain = _PlainTags()
        self._names: dict[str, str] = {}
        self._finished: list[Record] = []
        self._builder: TreeBuilder | None = None
        self._depth = self._bytes_fed = self._records = 0
        self._record_depth = self._record_line = self._record_size = self._record_start = 0
        # Expat fetches nothing by itself, so KVTML's external DOCTYPE is accepted, never resolved.
        self._parser = expat.ParserCreate(intern=self._names)
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.SkippedEntityHandler = self._undeclared_entity
        self._parser.EntityDeclHandler = self._parser.AttlistDeclHandler = _refuse_definition

    def feed(self, chunk: bytes) -> list[Record]:
        """The records that this chunk completes. An empty chunk ends the document."""
        try:
            self._parser.Parse(chunk, not chunk)
        except UnreadableFile:
            raise
        except (expat.ExpatError, LookupError, ValueError) as error:
            line = self._parser.ErrorLineNumber
            raise DamagedFile(line if line > 2 else None) from error
        self._bytes_fed += len(chunk)
        self._records += len(self._finished)
        self._require_modest()
        finished, self._finished = self._finished, []
        return finished

    def _require_modest(self) -> None:
        if (
            len(self._names) > _MAX_NAMES
            or self._records > MAX_CELLS
            or (self._builder and self._bytes_fed - self._record_start > MAX_FILE_BYTES)
            or self._record_size > _MAX_ELEMENTS_IN_RECORD
            or self._bytes_fed - self._parser.CurrentByteIndex > _MAX_TAG_BYTES
        ):
            raise TooMuchInside

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._plain[name]
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise TooMuchInside
        if self._builder:
            self._record_size += 1
            self._builder.start(tag, attributes)
        elif tag in self._tags:
            self._begin_record().start(tag, attributes)
        elif tag in self._openings:
            self._finished.append(Record(self._parser.CurrentLineNumber, Element(tag, attributes)))

    def _begin_record(self) -> TreeBuilder:
        self._record_depth, self._record_size, self._record_start = self._depth, 0, self._bytes_fed
        self._record_line = self._parser.CurrentLineNumber
        self._builder = TreeBuilder()
        self._parser.CharacterDataHandler = self._builder.data
        return self._builder

    def _end(self, name: str) -> None:
        if self._builder:
            element = self._builder.end(self._plain[name])
            if self._depth == self._record_depth:
                self._finished.append(Record(self._record_line, element))
                self._builder = self._parser.CharacterDataHandler = None
        self._depth -= 1

    def _undeclared_entity(self, name: str, _is_parameter: bool) -> None:
        if self._builder:
            self._builder.data(html.unescape(f"&{name};"))


def _refuse_definition(*_definition: object) -> None:
    # A few lines of definitions can expand to gigabytes.
    raise UnreadableFile(
        sentence(
            "This XML defines its own entities or defaults, which is not safe to read; "
            "export it again from the program that made it."
        )
    )

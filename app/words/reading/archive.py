"""The zip file around an Office document, made safe to hand to a library."""

import io
import re
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from app.sentences import sentence
from app.words.reading.limits import (
    MAX_UNPACKED_BYTES,
    MAX_XML_NODES,
    MEGABYTE,
    DamagedFile,
    TooMuchInside,
    UnreadableFile,
)
from app.words.reading.xml_tree import refuse_definitions

# Office uses only these, and zipfile cannot stop the others at a given size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_HUGE_TAG = re.compile(rb"<[^<]{%d}" % MEGABYTE)
# A sheet that is read a row at a time takes less memory than a part that is read whole.
_MOST_NODES_STREAMED = 3 * MAX_XML_NODES
# Several times what a full list needs.
_MOST_PROCESSOR_SECONDS = 10


@contextmanager
def failure_as_damage() -> Iterator[None]:
    """Report whatever a library raises as a damaged file: none of them lists its errors."""
    try:
        yield
    except UnreadableFile:
        raise
    except Exception as error:
        raise DamagedFile from error


@failure_as_damage()
def uncompressed(data: bytes) -> io.BytesIO:
    """The same archive without compression, as a file that limits how much is read from it."""
    packed, copy = zipfile.ZipFile(io.BytesIO(data)), _MeteredFile()
    if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED_BYTES:
        raise UnreadableFile(
            sentence(
                "Unpacked, this file is larger than the limit of %(limit)s MB; "
                "copy just the words and clues into a new one.",
                limit=MAX_UNPACKED_BYTES // MEGABYTE,
            )
        )
    with zipfile.ZipFile(copy, "w") as plain:
        for name in dict.fromkeys(packed.namelist()):
            plain.writestr(name, _content_of(packed, packed.getinfo(name)))
    return copy


def part_of(archive: zipfile.ZipFile, name: str) -> bytes:
    """One file of the archive, which is empty if it is missing."""
    return archive.read(name) if name in archive.namelist() else b""


def _content_of(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Pictures, fonts and the like are left empty: only the XML holds words."""
    if not part.filename.endswith((".xml", ".rels", "mimetype")):
        return b""
    if part.compress_type not in _METHODS:
        raise DamagedFile
    # Given no size, `read` would unpack all of a part that lies about its size.
    with archive.open(part) as stream:
        content = stream.read(part.file_size + 1)
    refuse_definitions(content)
    if _HUGE_TAG.search(content):
        raise TooMuchInside
    return content


class _MeteredFile(io.BytesIO):
    """Stops a library that reads too much, since none of them has limits of its own."""

    def __init__(self) -> None:
        super().__init__()
        self._nodes_read = 0
        self._deadline = time.thread_time() + _MOST_PROCESSOR_SECONDS

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        nodes = data.count(b"<") - data.count(b"</") + data.count(b"=")
        self._nodes_read += nodes
        is_too_much = nodes > MAX_XML_NODES or self._nodes_read > _MOST_NODES_STREAMED
        if is_too_much or time.thread_time() > self._deadline:
            raise TooMuchInside
        return data

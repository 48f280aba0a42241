"""The zip file around an Office document, unpacked within a budget."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from app.sentences import sentence
from app.words.reading.limits import (
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    DamagedFile,
    TooMuchInside,
    UnreadableFile,
)
from app.words.reading.xml_records import CHUNK_BYTES, Record, xml_records

# Parsing time goes by tags, not bytes. A full list in a Word table has about a million.
_MAX_TAGS = 3_000_000
# Office uses only these, and the others cannot be unpacked a little at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS as error:
            raise DamagedFile from error
        self._parts = {part.filename.lower(): part for part in self._zip.infolist()}
        self._bytes_read = self._tags_read = 0
        self.names = self._zip.namelist()
        _require_within_limit(sum(part.file_size for part in self._zip.infolist()))

    def has(self, name: str) -> bool:
        return name.lower() in self._parts

    def records(self, name: str, *tags: str, openings: tuple[str, ...] = ()) -> Iterator[Record]:
        return xml_records(self._within_budget(name), tags, openings)

    def first_bytes(self, name: str) -> bytes:
        return next(self._chunks(name), b"") if self.has(name) else b""

    def _within_budget(self, name: str) -> Iterator[bytes]:
        # Counted again while reading, because many sheets can point at one part.
        for chunk in self._chunks(name):
            self._bytes_read += len(chunk)
            self._tags_read += chunk.count(b"<")
            _require_within_limit(self._bytes_read)
            if self._tags_read > _MAX_TAGS:
                raise TooMuchInside
            yield chunk

    def _chunks(self, name: str) -> Iterator[bytes]:
        part = self._parts.get(name.lower())
        if part is None or part.compress_type not in _METHODS:
            raise DamagedFile
        try:
            with self._zip.open(part) as stream:
                while chunk := stream.read(CHUNK_BYTES):
                    yield chunk
        except _ZIP_ERRORS as error:
            raise DamagedFile from error


def _require_within_limit(unpacked_bytes: int) -> None:
    if unpacked_bytes > MAX_UNPACKED_BYTES:
        raise UnreadableFile(
            sentence(
                "Unpacked, this file is larger than the limit of %(limit)s MB; "
                "copy just the words and clues into a new one.",
                limit=MAX_UNPACKED_BYTES // MEGABYTE,
            )
        )

"""Naming the files that people upload by mistake."""

import re

from app.sentences import sentence
from app.words.reading.limits import UnreadableFile

_PDF = sentence("This is a PDF; copy the words out of it and paste them instead.")
_PICTURE = sentence("This is a photo or picture; type or paste the words instead.")
_SOUND = sentence("This is a sound or a video; type or paste the words instead.")
_OLD_OFFICE = sentence(
    "This is an old or password-protected Office file; save it as .xlsx or .docx with no password."
)
_RICH_TEXT = sentence("This is a rich text (RTF) file; save it as .docx or plain text.")
_COMPRESSED = sentence("This is a compressed archive; unpack it and choose the list inside.")
_DATABASE = sentence("This is a database; export the words from it as CSV.")
_ZIP = sentence("This is a zip archive; unpack it and choose the list inside.")
_WEB_PAGE = sentence("This is a web page; copy the words out of it and paste them instead.")
_JSON = sentence("This is JSON data; save the words as CSV.")
_OTHER_XML = sentence(
    "This is XML, but neither KVTML nor a Moodle glossary; "
    "copy the words out of it and paste them instead."
)

_SIGNATURES = (
    (rb"\s*%PDF-", _PDF),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP"
        rb"|\0...ftyp(?:hei|mif|avif)",
        _PICTURE,
    ),
    (rb"ID3[\2-\4]|OggS\0|RIFF....(?:WAVE|AVI )|\0...ftyp", _SOUND),
    (rb"\xd0\xcf\x11\xe0", _OLD_OFFICE),
    (rb"\{\\rtf", _RICH_TEXT),
    (rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY", _COMPRESSED),
    (rb"SQLite format 3\0", _DATABASE),
)
_ARCHIVE_PARTS = {
    "collection.anki": sentence(
        "This is an Anki package; in Anki, export it as “Notes in Plain Text”."
    ),
    "ppt/": sentence("This is a slide show; copy the words out of it and paste them instead."),
    "Index/": sentence("This is a Pages or Numbers file; export it as .docx or .xlsx."),
    "xl/": sentence("This is a binary Excel workbook; save it as .xlsx."),
    "content.xml": sentence(
        "This is an OpenDocument file that is not a spreadsheet; "
        "copy the words out of it and paste them instead."
    ),
}
_TEXT_OPENINGS = (
    (r"(?i)(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", _WEB_PAGE),
    (r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,', _JSON),
)


def refuse_other_file(data: bytes) -> None:
    for signature, reason in _SIGNATURES:
        if re.match(signature, data[:64], re.DOTALL):
            raise UnreadableFile(reason)


def refuse_other_text(text: str) -> None:
    for opening, reason in _TEXT_OPENINGS:
        if re.match(opening, text[:500].lstrip()):
            raise UnreadableFile(reason)


def other_archive(names: list[str]) -> UnreadableFile:
    for part, reason in _ARCHIVE_PARTS.items():
        if any(name.startswith(part) for name in names):
            return UnreadableFile(reason)
    return UnreadableFile(_ZIP)


def other_xml() -> UnreadableFile:
    return UnreadableFile(_OTHER_XML)

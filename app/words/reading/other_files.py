"""Naming the files that people upload by mistake."""

import re

from app.words.reading.limits import UnreadableFile

_PASTE = "copy the words out of it and paste them instead"
_TYPE = "type or paste the words instead"
_UNPACK = "unpack it and choose the list inside"

_SIGNATURES = (
    (rb"\s*%PDF-", f"a PDF; {_PASTE}"),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP"
        rb"|\0...ftyp(?:hei|mif|avif)",
        f"a photo or picture; {_TYPE}",
    ),
    (rb"ID3[\2-\4]|OggS\0|RIFF....(?:WAVE|AVI )|\0...ftyp", f"a sound or a video; {_TYPE}"),
    (
        rb"\xd0\xcf\x11\xe0",
        "an old or password-protected Office file; save it as .xlsx or .docx with no password",
    ),
    (rb"\{\\rtf", "a rich text (RTF) file; save it as .docx or plain text"),
    (rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY", f"a compressed archive; {_UNPACK}"),
    (rb"SQLite format 3\0", "a database; export the words from it as CSV"),
)
_ARCHIVE_PARTS = (
    ("collection.anki", "an Anki package; in Anki, export it as “Notes in Plain Text”"),
    ("ppt/", f"a slide show; {_PASTE}"),
    ("Index/", "a Pages or Numbers file; export it as .docx or .xlsx"),
    ("xl/", "a binary Excel workbook; save it as .xlsx"),
    ("content.xml", f"an OpenDocument file that is not a spreadsheet; {_PASTE}"),
)
_TEXT_OPENINGS = (
    (r"(?i)(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", f"a web page; {_PASTE}"),
    (r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,', "JSON data; save the words as CSV"),
)


def refuse_other_file(data: bytes) -> None:
    for signature, description in _SIGNATURES:
        if re.match(signature, data[:64], re.DOTALL):
            raise _refusal(description)


def refuse_other_text(text: str) -> None:
    for opening, description in _TEXT_OPENINGS:
        if re.match(opening, text[:500].lstrip()):
            raise _refusal(description)


def other_archive(names: list[str]) -> UnreadableFile:
    for part, description in _ARCHIVE_PARTS:
        if any(name.startswith(part) for name in names):
            return _refusal(description)
    return _refusal(f"a zip archive; {_UNPACK}")


def other_xml() -> UnreadableFile:
    return _refusal(f"XML, but neither KVTML nor a Moodle glossary; {_PASTE}")


def _refusal(description: str) -> UnreadableFile:
    return UnreadableFile(f"This is {description}.")

"""Naming the files that people upload by mistake."""

import re

from app.sentences import sentence
from app.words.reading.limits import UnreadableFile

_PDF = sentence("This is a PDF; copy the words out of it and paste them instead.")
_SOUND = sentence("This is a sound or a video; type or paste the words instead.")
_OLD_OFFICE = sentence(
    "This is an old or password-protected Office file; save it as .xlsx or .docx with no password."
)
_STRICT = sentence("This is a Strict Office file; save it as an ordinary .xlsx or .docx.")
_COMPRESSED = sentence("This is a compressed archive; unpack it and choose the list inside.")
_WEB_PAGE = sentence("This is a web page; copy the words out of it and paste them instead.")
_JSON = sentence("This is JSON data; save the words as CSV.")
_MOODLE_QUIZ = sentence(
    "These are Moodle quiz questions; export a glossary instead, "
    "or paste each answer, a dash and its question on a line."
)
_OTHER_XML = sentence(
    "This is XML, but neither KVTML nor a Moodle glossary; "
    "copy the words out of it and paste them instead."
)

_UNKNOWN = sentence(
    "This file is not a word list; use a text file, a spreadsheet or a Word document."
)

# Each key is a part of the MIME types that it stands for.
_MIME_TYPES = {
    "/pdf": _PDF,
    "image/": sentence("This is a photo or picture; type or paste the words instead."),
    "sqlite": sentence("This is a database; export the words from it as CSV."),
    **dict.fromkeys(("audio/", "video/"), _SOUND),
    **dict.fromkeys(("zip", "rar", "7z", "xz", "x-tar"), _COMPRESSED),
}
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
    (r"\{\\rtf", sentence("This is a rich text (RTF) file; save it as .docx or plain text.")),
    ("%PDF-", _PDF),
    (r"(?i)(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", _WEB_PAGE),
    (r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,', _JSON),
    (r"(?s)(?:<\?xml.*)?<quiz>", _MOODLE_QUIZ),
)
# GIFT's category, title and answers, then the answers of Moodle's Cloze and Aiken formats.
_MOODLE_QUESTION = re.compile(
    r"^\$CATEGORY:|^::[^\n{}]+::[^{}]*+\{|\{\s*+(?:[=~#][^{}]++|TRUE|FALSE)\}|\. ?\{[TF]\}"
    r"|\? ?\{[^{}]{3,}+\}|\{\d*:[A-Z_]+:[^{}]++\}|^[A-Z][.)] .*+\s++ANSWER: [A-Z]\s*$",
    re.MULTILINE,
)


def other_file(mime_type: str) -> UnreadableFile:
    reasons = (reason for part, reason in _MIME_TYPES.items() if part in mime_type)
    return UnreadableFile(next(reasons, _UNKNOWN))


def refuse_old_office_file(data: bytes) -> None:
    """Teachers still have .xls and .doc files, and chardet has no name for them."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableFile(_OLD_OFFICE)


def refuse_strict_office_file(links: bytes) -> None:
    """`links` is an archive's _rels/.rels. This rare kind would seem damaged or empty."""
    if b"purl.oclc.org/ooxml" in links:
        raise UnreadableFile(_STRICT)


def refuse_other_text(text: str) -> None:
    for opening, reason in _TEXT_OPENINGS:
        if re.match(opening, text[:500].lstrip()):
            raise UnreadableFile(reason)
    if _MOODLE_QUESTION.search(text[:5000]):
        raise UnreadableFile(_MOODLE_QUIZ)


def other_archive(names: list[str]) -> UnreadableFile:
    for part, reason in _ARCHIVE_PARTS.items():
        if any(name.startswith(part) for name in names):
            return UnreadableFile(reason)
    return UnreadableFile(sentence("This is a zip archive; unpack it and choose the list inside."))


def other_xml() -> UnreadableFile:
    return UnreadableFile(_OTHER_XML)

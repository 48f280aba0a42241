"""From an upload's bytes to text, with a control for the teacher to correct the encoding."""

from app.sentences import sentence
from app.words.encodings import UNICODE_ENCODINGS, WESTERN_CODE_PAGE, code_page_of, detect
from app.words.reading.controls import Choices, Control
from app.words.reading.other_files import other_file

LOST_LETTER = "\ufffd"

_ENCODINGS = {
    "utf-8": sentence("Unicode (UTF-8)"),
    "cp1252": sentence("Western European (Windows)"),
    "cp1250": sentence("Central European (Windows)"),
    "cp1251": sentence("Cyrillic (Windows)"),
    "cp1253": sentence("Greek (Windows)"),
    "cp1254": sentence("Turkish (Windows)"),
    "cp1255": sentence("Hebrew (Windows)"),
    "cp1256": sentence("Arabic (Windows)"),
    "mac-roman": sentence("Western European (Mac)"),
    "cp850": sentence("Western European (DOS)"),
    "iso8859-15": sentence("Western European (ISO)"),
    "iso8859-2": sentence("Central European (ISO)"),
    "iso8859-7": sentence("Greek (ISO)"),
    "koi8-r": sentence("Cyrillic (KOI8)"),
}
_ONE_CODE_PAGE_A_SCRIPT = [code_page_of(language) for language in ("en", "ru", "el", "he", "ar")]


def decode(data: bytes, choices: Choices) -> tuple[str, tuple[Control, ...]]:
    found = detect(data, _likely_code_pages(data, choices.get("language", "")))
    encoding = found["encoding"]
    if encoding is None:
        raise other_file(found["mime_type"] or "")
    # These leave nothing to choose: ASCII, Latin-1 that XML declares, and marked or wide Unicode.
    if data.isascii() or encoding not in _ENCODINGS:
        return data.decode(encoding, errors="replace"), ()
    guess = sentence(
        "The file does not name its encoding, so it was read as %(encoding)s; "
        "check that the letters look right.",
        encoding=_ENCODINGS[encoding],
    )
    is_known = encoding in UNICODE_ENCODINGS or found["mime_type"] == "text/xml"
    options = tuple(_ENCODINGS.items())
    control = Control(
        "encoding", sentence("Encoding"), options, encoding, None if is_known else guess
    )
    control = control.overruled_by(choices)
    return data.decode(control.chosen, errors="replace"), (control,)


def _likely_code_pages(data: bytes, language: str) -> list[str]:
    if data.startswith(b"<?xml"):
        # chardet believes the encoding that XML declares only if it is one of these.
        return ["latin-1", *_ENCODINGS]
    own = code_page_of(language)
    return _ONE_CODE_PAGE_A_SCRIPT if own == WESTERN_CODE_PAGE else [own]

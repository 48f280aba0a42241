"""From bytes to text: a byte-order mark, then UTF-8, then the language's Windows code page."""

import codecs
import re

from app.sentences import sentence
from app.words.reading.controls import Choices, Control
from app.words.reading.limits import UnreadableFile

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
_CODE_PAGES = {
    "cs": "cp1250", "pl": "cp1250", "ru": "cp1251", "uk": "cp1251",
    "el": "cp1253", "tr": "cp1254", "he": "cp1255", "ar": "cp1256",
}  # fmt: skip
_COMMON_LETTERS = {
    "cp1251": "оеаинтсрлк", "cp1253": "αοιετνςηρά", "cp1255": "יוהלמארתבש", "cp1256": "اليمونرتبة",
}  # fmt: skip
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
_XML_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4096


def decode(data: bytes, choices: Choices) -> tuple[str, tuple[Control, ...]]:
    if encoding := _evident_encoding(data):
        return _as_text(data, encoding), ()
    control = _encoding_control(data, choices.get("language", "")).overruled_by(choices)
    return _as_text(data, control.chosen), (control,)


def _as_text(data: bytes, encoding: str) -> str:
    text = data.decode(encoding, errors="replace")
    sample = text[:_SAMPLE]
    # A stray NUL is common in exports. One character in twenty is not.
    if len(_CONTROL_CHARACTER.findall(sample)) > 2 + len(sample) // 20:
        raise UnreadableFile(
            sentence(
                "This file is not a word list; use a text file, a spreadsheet or a Word document."
            )
        )
    return text


def _evident_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # In UTF-16, every other byte of an alphabet's text is nearly zero.
    sample = data[:_SAMPLE]
    for high_bytes, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if b"\0" in high_bytes and sum(byte < 7 for byte in high_bytes) > 0.8 * len(high_bytes):
            return encoding
    return "ascii" if data.isascii() else None


def _encoding_control(data: bytes, language: str) -> Control:
    known = "utf-8" if _is_mostly_utf8(data) else _declared_encoding(data)
    encoding = known or _CODE_PAGES.get(language) or _likely_code_page(data[:_SAMPLE])
    guess = sentence(
        "The file does not name its encoding, so it was read as %(encoding)s; "
        "check that the letters look right.",
        encoding=_ENCODINGS[encoding],
    )
    options = tuple(_ENCODINGS.items())
    return Control("encoding", sentence("Encoding"), options, encoding, None if known else guess)


def _is_mostly_utf8(data: bytes) -> bool:
    """One broken byte should cost one word, not every accent in the file."""
    text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return text.count(LOST_LETTER) <= beyond_ascii // 4


def _declared_encoding(data: bytes) -> str | None:
    declaration = _XML_DECLARATION.match(data[:200])
    try:
        name = codecs.lookup(declaration[1].decode()).name if declaration else ""
    except LookupError:
        return None
    name = "cp1252" if name == "iso8859-1" else name
    return name if name in _ENCODINGS and name != "utf-8" else None


def _likely_code_page(sample: bytes) -> str:
    """Accents come one or two at a time, so whole words of high bytes mean another script."""
    in_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{3,}", sample)))
    if in_runs <= sum(byte > 127 for byte in sample) / 2:
        return "cp1252"

    def common_letters(encoding: str) -> int:
        text = sample.decode(encoding, errors="replace")
        return sum(map(text.count, _COMMON_LETTERS[encoding])) - 5 * text.count(LOST_LETTER)

    return max(_COMMON_LETTERS, key=common_letters)

"""Telling what a file's bytes are: text in some encoding, or another kind of file."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chardet import DetectionDict

WESTERN_CODE_PAGE = "cp1252"
UNICODE_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig",
    "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip
_CODE_PAGES = {
    "cs": "cp1250", "pl": "cp1250", "ru": "cp1251", "uk": "cp1251",
    "el": "cp1253", "tr": "cp1254", "he": "cp1255", "ar": "cp1256",
}  # fmt: skip


def code_page_of(language: str) -> str:
    """The encoding in which Windows saves this language when it does not use Unicode."""
    return _CODE_PAGES.get(language, WESTERN_CODE_PAGE)


def detect(data: bytes, code_pages: Iterable[str]) -> "DetectionDict":
    """The data's MIME type and its encoding, which is None if it is not text.

    Only Unicode and `code_pages` are tried: a short list says too little to choose among more.
    """
    import chardet  # Here, so that a command which reads only ASCII starts without it.

    return chardet.detect(
        data,
        include_encodings=[*UNICODE_ENCODINGS, *code_pages],
        max_bytes=len(data) + 1,
        compat_names=False,
    )

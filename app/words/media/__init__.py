"""Remaking a teacher's picture or sound: small, fit for every browser, and free of its metadata."""

from typing import NamedTuple

from app.engine.errors import RuleError
from app.sentences import sentence

MAX_MEGABYTES = 25
MAX_SECONDS = 30


class Media(NamedTuple):
    content: bytes
    content_type: str


class UnusableFile(RuleError):
    """It cannot be made into a picture clue or a recording."""


def require_usable_size(content: bytes) -> None:
    if not content:
        raise UnusableFile(sentence("This file is empty."))
    if len(content) > MAX_MEGABYTES * 2**20:
        raise UnusableFile(
            sentence("This is larger than the limit of %(limit)s MB.", limit=MAX_MEGABYTES)
        )

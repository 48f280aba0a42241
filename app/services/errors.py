"""The ways in which a service says no."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.engine.errors import RuleError
from app.sentences import ExplainedError, Sentence


class NotFound(Exception):
    """It does not exist, or it is someone else's. Nobody is told which."""


class Forbidden(ExplainedError):
    """It exists, but may not be used here or just now. The message says why."""


class Refused(ExplainedError):
    """What was typed into one field cannot be used. The message says why."""

    def __init__(self, field: str, reason: Sentence) -> None:
        super().__init__(reason)
        self.field = field


@contextmanager
def as_field_error(field: str) -> Iterator[None]:
    """Report a broken rule as a fault in this field."""
    try:
        yield
    except RuleError as error:
        raise Refused(field, error.reason) from error

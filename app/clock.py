"""The time, from one place."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from time import time

_seconds_ahead = 0.0


def utc_now() -> datetime:
    """UTC without a zone, which both databases store and give back unchanged."""
    return datetime.fromtimestamp(time() + _seconds_ahead, UTC).replace(tzinfo=None)


@contextmanager
def clock_set_to(moment: datetime) -> Iterator[None]:
    """For tests: until the block ends, this process's game clock runs on from `moment`."""
    global _seconds_ahead
    if moment.utcoffset() is None:
        raise ValueError("Give the moment a time zone, such as tzinfo=datetime.UTC.")
    before, _seconds_ahead = _seconds_ahead, moment.timestamp() - time()
    try:
        yield
    finally:
        _seconds_ahead = before

"""The time, from one place."""

from datetime import UTC, datetime
from time import time


def utc_now() -> datetime:
    """UTC without a zone, which both databases store and give back unchanged."""
    return datetime.fromtimestamp(time(), UTC).replace(tzinfo=None)

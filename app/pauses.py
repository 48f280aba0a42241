"""Pauses in long work, so that pupils do not wait behind a teacher's upload.

A Python process runs one thread at a time. A busy one would take half of it, and make the others
wait again after each SQL statement.
"""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from time import perf_counter
from typing import TypeVar

_SECONDS_BETWEEN_PAUSES = 0.01

_Item = TypeVar("_Item")
_pause: ContextVar[Callable[[], None]] = ContextVar("pause")


def pause_by(waiting: Callable[[], None]) -> None:
    """Say how this thread pauses. Until then, it does not."""
    _pause.set(waiting)


def with_pauses(items: Iterable[_Item]) -> Iterable[_Item]:
    """For a loop over thousands of items. Not inside a transaction, which others may wait for."""
    pause = _pause.get(None)
    return pausing_between(items, pause) if pause else items


def pausing_between(items: Iterable[_Item], pause: Callable[[], None]) -> Iterator[_Item]:
    paused_at = perf_counter()
    for item in items:
        yield item
        if perf_counter() - paused_at > _SECONDS_BETWEEN_PAUSES:
            pause()
            paused_at = perf_counter()

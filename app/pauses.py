"""Pauses in long work, so that pupils do not wait behind a teacher's upload.

A Python process runs one thread at a time. Beside a busy thread, a pupil's request would have to
wait to run again after each of its SQL statements.
"""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from io import BytesIO
from time import perf_counter
from typing import TypeVar

_SECONDS_BETWEEN_PAUSES = 0.01

_Item = TypeVar("_Item")


class Pauses:
    """Those of one thread. Loops inside one another share its clock, or each would pause."""

    def __init__(self, pause: Callable[[], None]) -> None:
        self._pause = pause
        self._paused_at = perf_counter()

    def pause_if_due(self) -> None:
        if perf_counter() - self._paused_at > _SECONDS_BETWEEN_PAUSES:
            self._pause()
            self._paused_at = perf_counter()

    def between(self, items: Iterable[_Item]) -> Iterator[_Item]:
        for item in items:
            yield item
            self.pause_if_due()


_own_pauses: ContextVar[Pauses] = ContextVar("pauses")


def pause_by(waiting: Callable[[], None]) -> None:
    """Say how this thread pauses. Until then, it does not."""
    _own_pauses.set(Pauses(waiting))


def with_pauses(items: Iterable[_Item]) -> Iterable[_Item]:
    """For a loop over thousands of items. Not inside a transaction, which others may wait for."""
    pauses = _own_pauses.get(None)
    return pauses.between(items) if pauses else items


class FileWithPauses(BytesIO):
    """For a library whose long loop is its own, but which reads a little at a time."""

    def read(self, size: int | None = -1, /) -> bytes:
        if pauses := _own_pauses.get(None):
            pauses.pause_if_due()
        return super().read(size)

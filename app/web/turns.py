"""Which request runs when. Those of a lesson go first."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from app.pauses import pause_by, pausing_between

_LONGEST_SHORT_ANSWER = 256 * 1024
# So that an upload still ends on a server whose lessons are never idle.
_LONGEST_PAUSE_SECONDS = 0.1
_JOINING = re.compile(r"/join|/rooms/\w+/play")
_LIVE_PAGES = ("/games/", "/rooms/")


class Turns:
    """WSGI middleware that runs only a few requests at once.

    Joins, guesses and polls have `lesson_turns` of their own, so they never queue behind an upload
    or a report, and long work pauses for them. A slow reader of a download takes no turn.
    """

    def __init__(self, app: WSGIApplication, *, lesson_turns: int, other_turns: int) -> None:
        self._app = app
        # First come, first served. A semaphore would let a newcomer jump the queue.
        self._lessons = ThreadPoolExecutor(lesson_turns)
        self._others = ThreadPoolExecutor(
            other_turns, initializer=pause_by, initargs=(self._wait_for_lessons,)
        )

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        turns = self._lessons if _is_for_a_lesson(environ) else self._others
        return turns.submit(self._answer, environ, start_response).result()

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Run the app. A short answer becomes a list, which Granian sends faster than a stream."""
        lengths: list[int] = []

        def note_length(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            if status.startswith("204"):  # a poll with no news, which states no length
                lengths.append(0)
            lengths.extend(int(value) for name, value in headers if name == "Content-Length")
            return start_response(status, headers, *rest)

        chunks = ClosingIterator(self._app(environ, note_length))
        if not lengths or lengths[0] > _LONGEST_SHORT_ANSWER:
            return ClosingIterator(pausing_between(chunks, self._wait_for_lessons), chunks.close)
        with closing(chunks):
            return list(chunks)

    def _wait_for_lessons(self) -> None:
        """Go to the back of their queue."""
        wait([self._lessons.submit(lambda: None)], _LONGEST_PAUSE_SECONDS)


def _is_for_a_lesson(environ: WSGIEnvironment) -> bool:
    """The header alone would let anyone's upload hold up every lesson."""
    path, is_fragment = environ["PATH_INFO"], environ.get("HTTP_X_FRAGMENT") == "1"
    return bool(_JOINING.fullmatch(path)) or (is_fragment and path.startswith(_LIVE_PAGES))

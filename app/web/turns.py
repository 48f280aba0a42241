"""Which request runs when. Those of a lesson go first."""

import re
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from app.pauses import Pauses, pause_by

_LONGEST_SHORT_ANSWER = 256 * 1024
# So that an upload still gets a tenth of the time on a server whose lessons are never idle.
_LONGEST_PAUSE_SECONDS = 0.1
_PUPILS_PAGES = re.compile(r"/join|/rooms/\w+/play")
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
        self._pupils_waiting: set[Future[Iterable[bytes]]] = set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not is_for_a_lesson(environ):
            return self._others.submit(self._answer, environ, start_response).result()
        answer = self._lessons.submit(self._answer, environ, start_response)
        self._pupils_waiting.add(answer)
        try:
            return answer.result()
        finally:
            self._pupils_waiting.remove(answer)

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
            return ClosingIterator(Pauses(self._wait_for_lessons).between(chunks), chunks.close)
        with closing(chunks):
            return list(chunks)

    def _wait_for_lessons(self) -> None:
        wait(self._pupils_waiting.copy(), _LONGEST_PAUSE_SECONDS)


def is_for_a_lesson(environ: WSGIEnvironment) -> bool:
    """The header alone would let anyone's upload hold up every lesson."""
    path, is_fragment = environ["PATH_INFO"], environ.get("HTTP_X_FRAGMENT") == "1"
    return bool(_PUPILS_PAGES.fullmatch(path)) or (is_fragment and path.startswith(_LIVE_PAGES))

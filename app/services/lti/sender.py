"""The thread that empties the outbox, so that grades go while nobody is visiting."""

import os
import threading
from collections.abc import Callable

from flask import Flask

from app.services.lti import outbox
from app.services.school.alerts import alert

_SECONDS_BETWEEN_ROUNDS = 2.0


class GradeSender:
    """Started only once there is a platform. Any number of processes may each run one."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._starting = threading.Lock()
        self._is_stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        with self._starting:
            # A thread does not survive the fork that makes a worker.
            if self._thread is None or not self._thread.is_alive():
                self._is_stopped = threading.Event()
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def stop(self) -> None:
        self._is_stopped.set()
        if self._thread:
            self._thread.join()

    def send_what_is_due(self) -> None:
        for activity_id in self._safely(outbox.activities_with_work) or []:
            self._safely(outbox.send_grades_of, activity_id)

    def _run(self) -> None:
        busy = threading.Lock()
        if hasattr(os, "register_at_fork"):
            # A worker that was forked in mid-round would inherit a connection that is in use.
            os.register_at_fork(
                before=busy.acquire, after_in_parent=busy.release, after_in_child=busy.release
            )
        while not self._is_stopped.wait(_SECONDS_BETWEEN_ROUNDS):
            with busy:
                self.send_what_is_due()

    def _safely(self, step: Callable[..., list[int] | None], *given: int) -> list[int] | None:
        """Each step has a session of its own, and one that fails does not stop the rest."""
        with self._app.app_context():
            try:
                return step(*given)
            except Exception as error:
                alert("Grades could not be sent.", type(error).__name__)
                return None

"""Making the clips that are waiting, beside the requests and never in one."""

import threading
import time
from collections.abc import Collection
from itertools import count
from pathlib import Path

from filelock import FileLock
from flask import Flask, current_app
from sqlalchemy import event

from app.services.voice import clips
from app.services.voice.clips import Order, Source
from app.services.voice.voices import voice_folder
from app.storage.database import db, transaction
from app.words.voice.speaker import VoiceError, speaker

# A voice takes a second or two to load, so it stays a little while in case more is wanted.
LINGER_SECONDS = 10.0
_PAUSE_SECONDS = 0.1
_CLIPS_BETWEEN_TRIMS = 100


class ClipMaker:
    """A thread that sleeps until it is woken. Each of a server's workers has one."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._has_work = threading.Event()
        self._starting = threading.Lock()
        self._thread: threading.Thread | None = None

    def wake(self) -> None:
        self._has_work.set()
        with self._starting:
            # Not sooner, because a thread does not survive the fork that makes a worker.
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def _run(self) -> None:
        while self._has_work.wait():
            self._has_work.clear()
            with self._app.app_context():
                try:
                    make_waiting_clips()
                except Exception:
                    self._app.logger.exception("Clips could not be made.")


def ask_for(source: Source, orders: Collection[Order], *, is_urgent: bool = False) -> None:
    """Queues clips. The maker is woken by the commit, since it could not see them any sooner."""
    maker = current_app.extensions["clip_maker"]
    with transaction():
        clips.queue(source, orders, is_urgent=is_urgent)
        event.listen(db.session(), "after_commit", lambda _: maker.wake(), once=True)


def make_waiting_clips() -> None:
    """The lock lets one worker do this at a time, so a server has only one voice in memory."""
    with FileLock(voice_folder().path / "speaking.lock"):
        while order := _await_order():
            try:
                _speak_while_wanted(_models()[order.voice])
            except VoiceError as error:
                current_app.logger.warning("%s", error)


def _speak_while_wanted(model: Path) -> None:
    """Makes clips until none is waiting, or the next needs another voice."""
    with speaker(model) as say:
        for made in count():
            if made % _CLIPS_BETWEEN_TRIMS == 0:
                clips.trim()
            order = _await_order(LINGER_SECONDS)
            if order is None or order.voice != model.stem:
                return
            try:
                clips.save(order, say(order.text))
            except VoiceError:
                clips.cancel(order.voice)  # or it would be loaded again for each of them
                raise


def _await_order(seconds: float = 0) -> Order | None:
    give_up_at = time.monotonic() + seconds
    while not (order := clips.next_order(_models())) and time.monotonic() < give_up_at:
        time.sleep(_PAUSE_SECONDS)
    return order


def _models() -> dict[str, Path]:
    return {model.stem: model for model in voice_folder().models()}

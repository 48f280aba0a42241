"""Voices for tests: a pretend one that needs no Piper, and the real one that CI fetches."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from app.sentences import sentence
from app.services.voice import maker
from app.words.voice.installed import VoiceFolder
from app.words.voice.speaker import VoiceError, has_piper
from tests.support.command import ROOT

REAL_NAME = "en_US-ljspeech-medium"


def real_voice():
    data_dir = Path(os.environ.get("TEST_VOICES") or ROOT / ".voice_cache")
    model = VoiceFolder(data_dir).model_for("en")
    if not has_piper():
        pytest.skip("Piper is not installed; `make test` installs it")
    if model is None:
        pytest.skip(f"No voice; run HANGMAN_DATA_DIR=.voice_cache hangman voices add {REAL_NAME}")
    return model


def write_voice(folder, name=REAL_NAME, model=b"weights"):
    folder.mkdir(parents=True, exist_ok=True)
    config = {"language": {"code": name.partition("-")[0]}}
    (folder / f"{name}.onnx.json").write_text(json.dumps(config))
    (folder / f"{name}.onnx").write_bytes(model)
    return folder / f"{name}.onnx"


class PretendPiper:
    """Its sound for a text is the text. Clips are made only when the test says `work()`."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.app = monkeypatch, None
        self.said, self.loaded = [], []
        for module in ("services.voice.maker", "words.voice.installed"):
            monkeypatch.setattr(f"app.{module}.speaker", self._speaker)
        for module in ("services.voice.voices", "web.voice.voices", "words.voice.installed"):
            monkeypatch.setattr(f"app.{module}.has_piper", lambda: True)
        monkeypatch.setattr(maker.ClipMaker, "wake", lambda _: None)
        monkeypatch.setattr(maker, "LINGER_SECONDS", 0)
        monkeypatch.setattr("app.services.voice.hearing.WAIT_SECONDS", 0)

    def serve(self, app, data_dir):
        self.app, self.folder = app, VoiceFolder(data_dir)
        self.monkeypatch.setitem(app.config, "DATA_DIR", data_dir)
        return self

    def add(self, name=REAL_NAME, model=b"weights"):
        write_voice(self.folder.path / name[:2], name, model)

    def work(self):
        with self.app.app_context():
            maker.make_waiting_clips()

    @contextmanager
    def _speaker(self, model):
        def say(text):
            if model.read_bytes() == b"damaged":
                raise VoiceError(sentence("Piper could not speak."))
            self.said.append(text)
            return text.encode()

        self.loaded.append(model.stem)
        yield say

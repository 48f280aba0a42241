"""Fetching a language's suggested voice while a page shows how far it has got.

The progress is in a file, because each of the page's requests may reach a different worker.
"""

import json
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.sentences import Sentence, sentence
from app.services.errors import NotFound
from app.services.voice.voices import voice_folder, voice_for
from app.words.voice.catalogue import SUGGESTED_VOICES
from app.words.voice.download import SILENCE_SECONDS, download_voice
from app.words.voice.installed import VoiceFolder
from app.words.voice.speaker import VoiceError


class Progress(NamedTuple):
    percent: int = 0
    failure: Sentence | None = None


def start_fetching(language: str) -> bool:
    """False, with nothing done, if the language has a voice or one is on its way."""
    if language not in SUGGESTED_VOICES:
        raise NotFound
    progress, voices = progress_of(language), voice_folder()
    if voice_for(language) or (progress and not progress.failure):
        return False
    voices.path.mkdir(exist_ok=True)
    _note(_progress_file(voices, language), 0)
    threading.Thread(target=_fetch, args=(voices, language), daemon=True).start()
    return True


def progress_of(language: str) -> Progress | None:
    """None unless a voice is on its way, or failed to come."""
    file = _progress_file(voice_folder(), language)
    try:
        silent_for, noted = time.time() - file.stat().st_mtime, json.loads(file.read_bytes())
    except FileNotFoundError:
        return None
    except ValueError:  # it is being written at this moment, or the disk was too full for it
        noted, silent_for = 0, time.time() - file.stat().st_mtime
    if isinstance(noted, dict):
        return Progress(failure=Sentence(noted["text"], values=noted["values"]))
    if silent_for > 2 * SILENCE_SECONDS:
        return Progress(failure=sentence("The download was interrupted."))
    return Progress(noted)


def _fetch(voices: VoiceFolder, language: str) -> None:
    file = _progress_file(voices, language)
    try:
        download_voice(SUGGESTED_VOICES[language].name, voices, lambda done: _note(file, done))
    except VoiceError as error:
        with suppress(OSError):
            _note(file, {"text": error.reason.text, "values": error.reason.values})
    else:
        file.unlink(missing_ok=True)


def _progress_file(voices: VoiceFolder, language: str) -> Path:
    return voices.path / f"fetching-{language}.json"


def _note(file: Path, progress: object) -> None:
    file.write_text(json.dumps(progress), "ascii")

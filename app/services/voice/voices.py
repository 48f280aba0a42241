"""The voices that this server can speak with."""

from pathlib import Path

from flask import current_app

from app.words.voice.installed import VoiceFolder
from app.words.voice.speaker import has_piper
from app.words.word_list import Entry


def voice_folder() -> VoiceFolder:
    return VoiceFolder(current_app.config["DATA_DIR"])


def voice_for(language: str) -> Path | None:
    return voice_folder().model_for(language) if has_piper() else None


def can_be_heard(entry: Entry, language: str) -> bool:
    return bool(entry.recording) or voice_for(language) is not None

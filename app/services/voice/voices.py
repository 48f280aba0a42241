"""The voices that this server can speak with."""

from pathlib import Path

from flask import current_app
from sqlalchemy import exists, select

from app.storage.database import db
from app.storage.models import Room, RoomWord
from app.words.voice.installed import VoiceFolder
from app.words.voice.speaker import has_piper
from app.words.word_list import Entry


def voice_folder() -> VoiceFolder:
    return VoiceFolder(current_app.config["DATA_DIR"])


def voice_for(language: str) -> Path | None:
    return voice_folder().model_for(language) if has_piper() else None


def has_silent_words(room: Room) -> bool:
    """Whether some of the words that this room was meant to say cannot be heard."""
    if not room.says_words or voice_for(room.language):
        return False
    unrecorded = exists().where(RoomWord.room_id == room.id, RoomWord.recording == "")
    return bool(db.session.scalar(select(unrecorded)))


def can_be_heard(entry: Entry, language: str) -> bool:
    return bool(entry.recording) or voice_for(language) is not None

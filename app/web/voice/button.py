"""What the big button plays. templates/voice/button.html draws it."""

from typing import NamedTuple

from flask import url_for

from app.services.media.picture_clues import holds_clue_back
from app.services.voice.voices import voice_for
from app.storage.games import StoredGame
from app.storage.models import Room
from app.words.voice.phrases import clue_phrase


class Sound(NamedTuple):
    """A clip from the server or, failing that, text for the device's own voice."""

    url: str = ""
    text: str = ""  # only ever what is on the screen already
    language: str = ""


class Sounds(NamedTuple):
    word: Sound | None = None
    clue: Sound | None = None

    def __bool__(self) -> bool:
        return any(self)


def sounds_of_board(stored: StoredGame, *, shows_answer: bool, url: str = "") -> Sounds:
    """For a board or a spelling page. The clips are the player's, unless `url` is another's."""
    if not (stored.says_words or shows_answer):
        return Sounds()
    url, word = url or url_for("sounds.of_board", game_id=stored.public_id), stored.game.word
    says_clue = stored.says_words and not holds_clue_back(stored, shows_answer=shows_answer)
    return Sounds(
        _word(url, word.alphabet.code, stored.recording, word.text if shows_answer else ""),
        _clue(url, word.alphabet.code, stored.clue if says_clue else ""),
    )


def sounds_of_rooms_word(room: Room, recording: str, *, answer: str = "", clue: str = "") -> Sounds:
    """For the projector, which is showing this `answer` or this `clue`."""
    if not (room.says_words or answer):
        return Sounds()
    url = projectors_url(room, room.word_index)
    return Sounds(_word(url, room.language, recording, answer), _clue(url, room.language, clue))


def projectors_url(room: Room, position: int | None) -> str:
    return url_for("sounds.of_rooms_word", code=room.code, position=position)


def _word(url: str, language: str, recording: str, answer: str) -> Sound | None:
    if recording or voice_for(language):
        return Sound(url)
    return Sound(text=answer, language=language) if answer else None


def _clue(url: str, language: str, clue: str) -> Sound | None:
    phrase = clue_phrase(clue, language)
    if phrase and voice_for(phrase.language):
        return Sound(f"{url}?clue")
    return Sound(text=phrase.text, language=phrase.language) if phrase else None

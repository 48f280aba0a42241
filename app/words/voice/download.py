"""Fetching a voice by name from Piper's collection."""

import os
import re
from collections.abc import Callable, Iterator
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import urlopen

from app.sentences import sentence
from app.words.voice.installed import VoiceFolder, config_of
from app.words.voice.speaker import VoiceError

VOICE_NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)"
)
SILENCE_SECONDS = 60  # after which a download has failed
_CHUNK_BYTES = 2**20


def folder_url(name: str) -> str:
    """Where a voice's files are. HF_ENDPOINT names a mirror, as for Hugging Face's own tools."""
    parts = VOICE_NAME.fullmatch(name)
    if parts is None:
        reason = sentence(
            "%(name)s is neither a file nor a voice’s name, such as en_US-ljspeech-medium.",
            name=name,
        )
        raise VoiceError(reason)
    site = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    folder = "/".join(parts.group("language", "locale", "speaker", "quality"))
    return f"{site}/rhasspy/piper-voices/resolve/main/{quote(folder)}"


def download_voice(name: str, voices: VoiceFolder, on_progress: Callable[[int], object]) -> Path:
    """Returns the installed model. `on_progress` is told the percentage that has arrived."""
    url = folder_url(name)
    with voices.workspace() as workspace:
        model = workspace / f"{name}.onnx"
        for part in (config_of(model), model):
            with part.open("wb") as file:
                for chunk, size in _chunks(f"{url}/{quote(part.name)}", name):
                    file.write(chunk)
                    if part == model:
                        on_progress(100 * file.tell() // size if size else 0)
        return voices.install(model)


def _chunks(url: str, name: str) -> Iterator[tuple[bytes, int]]:
    """Each piece of a file, with the size of the whole: 0 if the site does not say."""
    site = urlsplit(url).netloc
    try:
        with urlopen(url, timeout=SILENCE_SECONDS) as response:
            size = response.length or 0
            while chunk := response.read(_CHUNK_BYTES):
                yield chunk, size
            if response.length:  # what was promised, and never came
                raise IncompleteRead(b"", response.length)
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, HTTPError):
            error.close()
        if isinstance(error, HTTPError) and error.code == 404:
            reason = sentence("%(site)s has no voice called %(name)s.", site=site, name=name)
        else:
            reason = sentence(
                "The voice could not be fetched from %(site)s (%(cause)s); try again, or add it "
                "from a file.",
                site=site,
                cause=str(getattr(error, "reason", "") or type(error).__name__),
            )
        raise VoiceError(reason) from error

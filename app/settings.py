"""The settings, and the data folder that makes all of them optional."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from platformdirs import user_data_path

SECRET_FILE = "secret-key"
_SWITCH_WORDS = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH_WORDS |= {"off": False, "false": False, "no": False, "0": False}


class SetupError(Exception):
    """A server or command cannot run. The message is one sentence that says what to do."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str
    secret_key: str | bytes
    behind_proxy: bool


SETTING_KEYS = tuple(field.name.upper() for field in fields(Settings))


def load_settings(given: Mapping[str, object]) -> Settings:
    """Take each setting from `given`, else the environment, else its default."""
    chosen = {key: choose(key, given) for key in SETTING_KEYS}
    folder = chosen["DATA_DIR"] or user_data_path("hangman", appauthor=False)
    data_dir = _full_path(str(folder))
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = chosen["SECRET_KEY"] or _stored_secret(data_dir / SECRET_FILE)
    except OSError as error:
        raise SetupError(
            f"Cannot use the data folder {data_dir} ({error.strerror}); "
            "give it and its files to this user, or set HANGMAN_DATA_DIR to another folder."
        ) from error
    return Settings(
        data_dir=data_dir,
        database_url=str(chosen["DATABASE_URL"] or ""),
        secret_key=secret if isinstance(secret, bytes) else str(secret),
        behind_proxy=read_switch("BEHIND_PROXY", str(chosen["BEHIND_PROXY"] or "off")),
    )


def read_switch(key: str, text: str) -> bool:
    word = text.strip().lower()
    if word not in _SWITCH_WORDS:
        raise SetupError(f"HANGMAN_{key} is {text!r}; set it to on or off.")
    return _SWITCH_WORDS[word]


def choose(key: str, given: Mapping[str, object]) -> object:
    """False is a choice, but None and an empty string are not."""
    return os.environ.get(f"HANGMAN_{key}") if given.get(key) in (None, "") else given[key]


def _full_path(folder: str) -> Path:
    try:
        return Path(folder).expanduser().resolve()
    except RuntimeError as error:
        raise SetupError(f"Cannot find {folder}; set HANGMAN_DATA_DIR to a full path.") from error


def _stored_secret(path: Path) -> bytes:
    if not path.exists():
        _create_once(path, secrets.token_hex(32))
    secret = path.read_bytes().strip()
    if not secret:
        raise SetupError(f"The secret in {path} is empty; restore the file, or delete it.")
    return secret


def _create_once(path: Path, text: str) -> None:
    """Workers that start together must all end up reading the same, complete file."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        with draft.open("w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        try:
            path.hardlink_to(draft)
        except OSError:
            # Either another worker won, or the drive has no hard links, as on a USB stick.
            if not path.exists():
                draft.rename(path)

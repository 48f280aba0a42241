"""Remembering which database the server uses, for commands that are run without its settings."""

from contextlib import suppress

from app.settings import Settings
from app.storage.urls import DEFAULT_URL, configured_url, name_of, read_url

_NOTE = "database-in-use"


def note_database_in_use(settings: Settings) -> None:
    """Keep its name, with no password, in the data folder. The default database needs no note."""
    note, url = settings.data_dir / _NOTE, configured_url(settings)
    # A server with PostgreSQL and its own secret may have a data folder that it cannot write to.
    with suppress(OSError):
        if url == read_url(DEFAULT_URL, settings.data_dir, called="the default"):
            note.unlink(missing_ok=True)
        else:
            note.write_text(name_of(url), "utf-8")


def wrong_database_warning(settings: Settings) -> str | None:
    """What to tell someone who has forgotten the server's HANGMAN_DATABASE_URL."""
    note = settings.data_dir / _NOTE
    if settings.database_url or not note.exists():
        return None
    return (
        f"Warning: the server last ran on {note.read_text('utf-8')}, but HANGMAN_DATABASE_URL is "
        f"not set here, so this used {name_of(configured_url(settings))}, which may be out of date."
    )

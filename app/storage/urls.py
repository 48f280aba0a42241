"""Database URLs: what people write, and what SQLAlchemy needs."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.settings import Settings, SetupError

DEFAULT_URL = "sqlite:///hangman.sqlite3"

_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    # Many hosts hand out postgres://, which SQLAlchemy does not know.
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}
_EXAMPLES = "write one like postgresql://USER@HOST/NAME or sqlite:///hangman.sqlite3"


def configured_url(settings: Settings) -> URL:
    written = settings.database_url or DEFAULT_URL
    return read_url(written, settings.data_dir, called="HANGMAN_DATABASE_URL")


def read_url(written: str, data_dir: Path, *, called: str) -> URL:
    """No message repeats what was written, because it may hold a password."""
    try:
        url = make_url(written)
    except (ArgumentError, ValueError):
        raise SetupError(f"The value of {called} is not a database URL; {_EXAMPLES}.") from None
    if url.drivername not in _DRIVERS:
        raise SetupError(f"There is no driver for {url.drivername} in {called}; {_EXAMPLES}.")
    url = url.set(drivername=_DRIVERS[url.drivername])
    # Flask would put a relative path in its instance folder, inside the installed package.
    return url.set(database=str(data_dir / file)) if (file := file_of(url)) else url


def url_of_file(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def file_of(url: URL) -> Path | None:
    is_a_file = is_sqlite(url) and url.database not in {None, "", ":memory:"}
    return Path(str(url.database)) if is_a_file else None


def name_of(url: URL) -> str:
    """For messages: with no password, wherever in the URL it was given."""
    return str(file_of(url) or url.set(drivername=url.get_backend_name(), query={}))

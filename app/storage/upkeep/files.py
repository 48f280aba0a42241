"""SQLite databases as files. Opening one can change it, so most of this opens them read-only."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from app.settings import SetupError


def open_to_read(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{uri_of(file.resolve())}?mode=ro", uri=True))


def uri_of(file: PurePath) -> str:
    """The URI by which SQLite knows an absolute path.

    A mapped Windows drive resolves to //server/share. `Path.as_uri` would make the server the
    URI's host, which SQLite refuses, so here it stays in the path.
    """
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}"


def open_to_write(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(file, isolation_level=None))


def copy_pages(source: Path, target: Path) -> None:
    """Unlike a copy of the file, this has the moves in its -wal file, and none half-written."""
    with open_to_read(source) as reading, open_to_write(target) as writing:
        reading.backup(writing)


def table_names(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}


def require_sound(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")


def require_unused(file: Path) -> None:
    """In WAL mode even an idle connection holds a lock, so a running server always shows."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise SetupError(f"{file} is in use; stop the server first.") from error
        if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read. It becomes `file` whole, or not at all."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".unfinished-") as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)

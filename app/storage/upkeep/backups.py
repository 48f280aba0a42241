"""A backup is one SQLite file, whichever database it was taken from."""

import logging
import shutil
import sqlite3
import tempfile
from contextlib import suppress
from datetime import UTC, timedelta
from pathlib import Path

from sqlalchemy import URL

from app.clock import utc_now
from app.settings import SECRET_FILE, Settings, SetupError
from app.storage.database import open_database
from app.storage.failures import explained
from app.storage.upkeep import files
from app.storage.upkeep.copying import copy_database
from app.storage.urls import configured_url, file_of, name_of, url_of_file

# Guests are known only by their signed cookies, so their rows are no use without the secret.
SECRET_TABLE = "backup_secret"

AUTOMATIC_FOLDER = "backups"
_AUTOMATIC_NAMES = ("before-upgrade-from-*.sqlite3", "before-restore-*", "download-*")
# Longer than a summer holiday, so that a fault in a July upgrade can be undone in September.
_AUTOMATIC_LIFE = timedelta(days=90)

_log = logging.getLogger(__name__)


def back_up(settings: Settings, file: Path) -> None:
    url = configured_url(settings)
    with explained(f"Cannot back up {name_of(url)} to {file}", "check both and try again"):
        require_database(url)
        if not _may_replace(file):
            raise SetupError(f"{file} exists and is not a backup; choose another name.")
        write_backup(url, settings, file)
    prune_automatic_copies(settings)


def contents_of(backup: Path) -> dict[str, int]:
    """A few counts, by which the operator can tell that it is the school that they meant."""
    with files.open_to_read(backup) as connection:
        tables = sorted(files.table_names(connection) & {"accounts", "rooms", "games"})
        return {it: connection.execute(f"SELECT count(*) FROM {it}").fetchone()[0] for it in tables}


def write_backup(url: URL, settings: Settings, file: Path) -> None:
    """The server may go on running. The copy is checked before it takes the file's place."""
    with files.replacing(file) as draft:
        _copy_into(draft, url)
        with files.open_to_write(draft) as backup:
            # In WAL mode it would grow two more files, and fail to open on a read-only drive.
            backup.execute("PRAGMA journal_mode = DELETE")
            _add_secret(backup, settings.data_dir / SECRET_FILE)
            files.require_sound(backup)


def automatic_copy(settings: Settings, name: str) -> Path:
    return _automatic_folder(settings) / f"{name}.sqlite3"


def passing_folder(settings: Settings) -> tempfile.TemporaryDirectory[str]:
    """For a backup on its way to a browser or PostgreSQL. One left by a crash is pruned."""
    return tempfile.TemporaryDirectory(prefix="download-", dir=_automatic_folder(settings))


def prune_automatic_copies(settings: Settings) -> None:
    """Delete the old ones, which keep pupils' data after it has left the database."""
    cutoff = (utc_now() - _AUTOMATIC_LIFE).replace(tzinfo=UTC).timestamp()
    folder = settings.data_dir / AUTOMATIC_FOLDER
    for copy in [path for name in _AUTOMATIC_NAMES for path in folder.glob(name)]:
        # Another worker may be first, and a file that cannot be deleted must not stop a start.
        with suppress(OSError):
            if copy.stat().st_mtime < cutoff:
                delete = shutil.rmtree if copy.is_dir() else Path.unlink
                delete(copy)
                _log.warning("Deleted %s, which was over %d days old.", copy, _AUTOMATIC_LIFE.days)


def require_database(url: URL) -> None:
    """SQLite would make an empty one, and a mistyped folder would pass for a school."""
    if (file := file_of(url)) and not file.exists():
        raise SetupError(
            f"There is no database at {file}; check HANGMAN_DATA_DIR and HANGMAN_DATABASE_URL."
        )


def _automatic_folder(settings: Settings) -> Path:
    folder = settings.data_dir / AUTOMATIC_FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _copy_into(draft: Path, url: URL) -> None:
    if file := file_of(url):
        files.copy_pages(file, draft)
    else:
        with open_database(url) as source, open_database(url_of_file(draft)) as target:
            copy_database(source, target)


def _add_secret(backup: sqlite3.Connection, secret_file: Path) -> None:
    # The table is already there if the database is a backup that was put in place by hand.
    backup.execute(f"DROP TABLE IF EXISTS {SECRET_TABLE}")
    backup.execute(f"CREATE TABLE {SECRET_TABLE} (secret BLOB NOT NULL)")
    if secret_file.exists():
        backup.execute(f"INSERT INTO {SECRET_TABLE} VALUES (?)", [secret_file.read_bytes()])


def _may_replace(file: Path) -> bool:
    """Only an earlier backup may be replaced, so a slip cannot cost a document or a database."""
    if not file.exists():
        return True
    if not file.is_file():
        return False
    try:
        with files.open_to_read(file) as existing:
            is_live = existing.execute("PRAGMA journal_mode").fetchone() == ("wal",)
            is_backup = SECRET_TABLE in files.table_names(existing) and not is_live
    except sqlite3.DatabaseError:
        return False
    return is_backup or file.stat().st_size == 0

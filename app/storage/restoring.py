"""Putting a backup in the place of the SQLite database."""

import os
import shutil
import sqlite3
from pathlib import Path

from app.clock import utc_now
from app.settings import SECRET_FILE, Settings, SetupError
from app.storage import files
from app.storage.backups import SECRET_TABLE, automatic_copy, write_backup
from app.storage.database import open_database
from app.storage.failures import explained
from app.storage.migrating import revision_of
from app.storage.urls import configured_url, file_of, url_of_file

_IN_EVERY_REVISION = {"alembic_version", "games", "players"}


def restore_backup(settings: Settings, backup: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    database = _database_file(settings)
    with explained(f"Cannot restore {backup}", "check the file, and that the disk has space"):
        with files.replacing(database) as draft:
            files.copy_pages(backup, draft)
            _require_usable(draft, called=backup)
            secret = _take_secret(draft)
            kept = _keep(database, settings) if database.exists() else None
            # SQLite would play the old database's journal over the new one.
            for ending in ("-wal", "-shm", "-journal"):
                Path(f"{database}{ending}").unlink(missing_ok=True)
        if secret:
            with files.replacing(settings.data_dir / SECRET_FILE) as draft:
                draft.write_bytes(secret)
        _give_to_the_folders_owner(settings.data_dir, database, kept)
    return kept


def _give_to_the_folders_owner(data_dir: Path, database: Path, kept: Path | None) -> None:
    """After `sudo hangman restore`, the server's own user must still be able to open them."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = data_dir.stat()
        for path in (database, data_dir / SECRET_FILE, *((kept.parent, kept) if kept else ())):
            if path.exists():
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _database_file(settings: Settings) -> Path:
    if database := file_of(configured_url(settings)):
        return database.resolve()
    raise SetupError(
        "A backup is restored to SQLite; unset HANGMAN_DATABASE_URL, restore it, and then use "
        "hangman copy-database to fill an empty PostgreSQL database."
    )


def _require_usable(draft: Path, *, called: Path) -> None:
    with files.open_to_write(draft) as connection:
        files.require_sound(connection)
        is_ours = files.table_names(connection) >= _IN_EVERY_REVISION
    with open_database(url_of_file(draft)) as engine, engine.connect() as connection:
        if not (is_ours and revision_of(connection)):
            raise SetupError(f"{called} is not a backup of hangman; choose another file.")


def _take_secret(draft: Path) -> bytes | None:
    """A plain copy of a database has none, and can be restored all the same."""
    with files.open_to_write(draft) as connection:
        if SECRET_TABLE not in files.table_names(connection):
            return None
        rows = connection.execute(f"SELECT secret FROM {SECRET_TABLE}").fetchall()
        connection.execute(f"DROP TABLE {SECRET_TABLE}")
    return rows[0][0] if rows else None


def _keep(database: Path, settings: Settings) -> Path:
    files.require_unused(database)
    kept = automatic_copy(settings, f"before-restore-{utc_now():%Y%m%d-%H%M%S-%f}")
    try:
        write_backup(url_of_file(database), settings, kept)
    except sqlite3.DatabaseError:
        return _keep_damaged(database, settings, kept.with_suffix(".damaged"))
    return kept


def _keep_damaged(database: Path, settings: Settings, folder: Path) -> Path:
    """Byte for byte, for whoever wants to try a repair."""
    folder.mkdir(mode=0o700)
    for file in (database, Path(f"{database}-wal"), settings.data_dir / SECRET_FILE):
        if file.exists():
            shutil.copy(file, folder)
    return folder

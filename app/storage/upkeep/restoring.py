"""Putting a backup in the place of the database, whichever kind that is."""

import os
import shutil
import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Engine, text

from app.clock import utc_now
from app.settings import SECRET_FILE, Settings, SetupError
from app.storage.database import open_database
from app.storage.failures import explained
from app.storage.upkeep import files
from app.storage.upkeep.backups import (
    AUTOMATIC_FOLDER,
    SECRET_TABLE,
    automatic_copy,
    passing_folder,
    write_backup,
)
from app.storage.upkeep.copying import copy_database
from app.storage.upkeep.migrating import revision_of
from app.storage.urls import configured_url, file_of, is_sqlite, name_of, url_of_file

_IN_EVERY_REVISION = {"alembic_version", "games", "players"}
_OTHER_CONNECTIONS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
)
# PostgreSQL lists a connection for a moment after it has closed.
_SECONDS_TO_LEAVE = 1.0

_SecretAndKept = tuple[bytes | None, Path | None]


def restore_backup(settings: Settings, backup: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    url = configured_url(settings)
    restore = _restore_to_sqlite if is_sqlite(url) else _restore_to_postgres
    with explained(f"Cannot restore {backup}", "check the file, and that the disk has space"):
        secret, kept = restore(backup, url, settings)
        if secret:
            with files.replacing(settings.data_dir / SECRET_FILE) as draft:
                draft.write_bytes(secret)
        database = file_of(url)
        _give_to_the_folders_owner(settings.data_dir, database and database.resolve(), kept)
    return kept


def _restore_to_sqlite(backup: Path, url: URL, settings: Settings) -> _SecretAndKept:
    if (file := file_of(url)) is None:
        raise SetupError("A database in memory keeps nothing; name a file in HANGMAN_DATABASE_URL.")
    database = file.resolve()
    with files.replacing(database) as draft:
        secret = _unpack(backup, draft)
        kept = _keep_sqlite(database, settings) if database.exists() else None
        # SQLite would play the old database's journal over the new one.
        for ending in ("-wal", "-shm", "-journal"):
            Path(f"{database}{ending}").unlink(missing_ok=True)
    return secret, kept


def _restore_to_postgres(backup: Path, url: URL, settings: Settings) -> _SecretAndKept:
    with passing_folder(settings) as folder:
        draft = Path(folder) / "draft"
        secret = _unpack(backup, draft)
        with (
            explained(f"Cannot restore into {name_of(url)}", "check it, or use a new, empty one"),
            open_database(url_of_file(draft)) as source,
            open_database(url) as target,
        ):
            kept = _keep_postgres(target, settings)
            # Only what was kept is dropped, which spares another program's tables.
            copy_database(source, target, dropping=_tables_in(kept) if kept else ())
    return secret, kept


def _give_to_the_folders_owner(data_dir: Path, database: Path | None, kept: Path | None) -> None:
    """After `sudo hangman restore`, the server's own user must still be able to open them."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = data_dir.stat()
        for path in (database, data_dir / SECRET_FILE, data_dir / AUTOMATIC_FOLDER, kept):
            if path and path.exists():
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _unpack(backup: Path, draft: Path) -> bytes | None:
    """Make `draft` a checked copy of the backup's database. Returns the backup's secret."""
    files.copy_pages(backup, draft)
    _require_usable(draft, called=backup)
    return _take_secret(draft)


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


def _keep_sqlite(database: Path, settings: Settings) -> Path:
    files.require_unused(database)
    kept = _place_to_keep(settings)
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


def _keep_postgres(engine: Engine, settings: Settings) -> Path | None:
    _require_no_server(engine)
    with engine.connect() as connection:
        if revision_of(connection) is None:
            return None
    kept = _place_to_keep(settings)
    write_backup(engine.url, settings, kept)
    return kept


def _require_no_server(engine: Engine) -> None:
    deadline = time.monotonic() + _SECONDS_TO_LEAVE
    with engine.connect() as connection:
        while connection.scalar(_OTHER_CONNECTIONS):
            if time.monotonic() > deadline:
                raise SetupError(f"{name_of(engine.url)} is in use; stop every server first.")
            connection.rollback()  # a transaction sees the list as it first was
            time.sleep(0.05)


def _place_to_keep(settings: Settings) -> Path:
    return automatic_copy(settings, f"before-restore-{utc_now():%Y%m%d-%H%M%S-%f}")


def _tables_in(backup: Path) -> set[str]:
    with files.open_to_read(backup) as connection:
        names = files.table_names(connection) - {SECRET_TABLE}
    return {name for name in names if not name.startswith("sqlite_")}

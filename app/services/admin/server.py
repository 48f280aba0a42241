"""The server as a whole: registration, storage and backups."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from flask import current_app

from app.clock import utc_now
from app.sentences import sentence
from app.services.admin.log import record
from app.services.errors import Refused
from app.services.school.alerts import alert
from app.services.school.permissions import policy
from app.settings import SetupError
from app.storage import size
from app.storage.database import transaction
from app.storage.models import Account
from app.storage.server_state import change_server_state, server_state
from app.storage.upkeep import backups
from app.words.reading.limits import MEGABYTE

_BACKUP_IS_OLD_AFTER = timedelta(days=7)
_NEARLY_FULL = 0.9


class Storage(NamedTuple):
    used_mb: int
    limit_mb: int
    free_on_disk_mb: int | None
    is_nearly_full: bool
    backed_up_at: datetime | None

    @property
    def needs_backup(self) -> bool:
        return not self.backed_up_at or utc_now() - self.backed_up_at > _BACKUP_IS_OLD_AFTER


def storage() -> Storage:
    used_mb, limit_mb = -(-size.bytes_used() // MEGABYTE), policy().max_database_mb
    free = size.bytes_free_on_disk()
    return Storage(
        used_mb,
        limit_mb,
        free_on_disk_mb=None if free is None else free // MEGABYTE,
        is_nearly_full=used_mb > _NEARLY_FULL * limit_mb or size.is_disk_low(),
        backed_up_at=server_state().backed_up_at,
    )


def set_registration(by: Account, is_closed: bool) -> None:
    if is_closed != server_state().is_registration_closed:
        with transaction():
            change_server_state(is_registration_closed=is_closed)
            record(by, "closed registration" if is_closed else "opened registration")


def note_backup() -> None:
    with transaction():
        change_server_state(backed_up_at=utc_now())


@contextmanager
def backup_to_download(by: Account) -> Iterator[Path]:
    """A fresh backup, which is deleted when the block ends."""
    settings = current_app.extensions["settings"]
    if size.is_disk_low(after_using=size.bytes_used()):
        raise Refused("backup", sentence("The server’s disk has no room to make a backup."))
    with backups.passing_folder(settings) as folder:
        file = Path(folder) / f"hangman-{utc_now():%Y-%m-%d}.sqlite3"
        try:
            backups.back_up(settings, file)
        except SetupError as error:
            alert("A backup for downloading failed.", str(error))
            reason = sentence("The backup could not be made. The server’s log says why.")
            raise Refused("backup", reason) from error
        with transaction():
            note_backup()
            record(by, "downloaded backup")
        yield file

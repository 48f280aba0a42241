"""Moving a school to another database."""

from app.settings import Settings, SetupError
from app.storage.database import open_database
from app.storage.failures import explained
from app.storage.upkeep import files
from app.storage.upkeep.backups import require_database
from app.storage.upkeep.copying import copy_database
from app.storage.upkeep.upgrading import upgrade_database
from app.storage.urls import configured_url, file_of, name_of, read_url


def move_database(settings: Settings, written_url: str) -> dict[str, int]:
    """The old database keeps its rows. Returns the number that were copied from each table."""
    old = configured_url(settings)
    new = read_url(written_url, settings.data_dir, called="TARGET")
    require_database(old)
    if old == new:
        raise SetupError("That is the database in use; name the one to copy it to.")
    with explained(f"Cannot copy to {name_of(new)}", "check the URL and try again"):
        # Whatever a running server saved after this moment would be left behind.
        if file := file_of(old):
            files.require_unused(file)
        with open_database(old) as source, open_database(new) as target:
            upgrade_database(source, settings)
            return copy_database(source, target)

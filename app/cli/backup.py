"""`hangman backup`."""

from contextlib import suppress
from pathlib import Path

import click

from app.settings import SetupError, load_settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Save everything in FILE. The server may go on running."""
    from app.cli.operating import opened_database, warn_of_wrong_database
    from app.services.admin.server import note_backup
    from app.storage.upkeep.backups import back_up, contents_of
    from app.storage.urls import configured_url, name_of

    settings = load_settings({})
    back_up(settings, file)
    counts = ", ".join(f"{table}: {count:,}" for table, count in contents_of(file).items())
    click.echo(f"Saved and checked {file}. It holds pupils’ names, so keep it private.")
    click.echo(f"It is a copy of {name_of(configured_url(settings))} ({counts}).")
    warn_of_wrong_database(settings)
    # For the administrator's page. A database that is full, or not yet upgraded, cannot note it.
    with suppress(SetupError), opened_database(quietly=True):
        note_backup()

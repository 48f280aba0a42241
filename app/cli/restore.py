"""`hangman restore`."""

from pathlib import Path

import click

from app.settings import load_settings


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Go back to the backup in FILE. Stop the server first."""
    from app.cli.operating import warn_of_wrong_database
    from app.storage.upkeep.restoring import restore_backup

    settings = load_settings({})
    kept = restore_backup(settings, file)
    click.echo(f"Restored {file}.")
    if kept:
        click.echo(f"What it replaced is kept in {kept}")
    warn_of_wrong_database(settings)

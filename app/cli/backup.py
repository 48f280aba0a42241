"""`hangman backup`."""

from pathlib import Path

import click

from app.settings import load_settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Save everything in FILE. The server may go on running."""
    from app.storage.backups import back_up

    back_up(load_settings({}), file)
    click.echo(f"Saved and checked {file}. It holds pupils’ names, so keep it private.")

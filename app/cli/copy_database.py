"""`hangman copy-database`."""

import click

from app.engine.text import count_of
from app.settings import load_settings


@click.command("copy-database")
@click.argument("target")
def copy_database(target: str) -> None:
    """Copy everything into the empty database at the URL TARGET. Stop the server first."""
    from app.storage.upkeep.moving import move_database

    counts = move_database(load_settings({}), target)
    for table, count in sorted(counts.items()):
        click.echo(f"{count:>11,}  {table}")
    click.echo(
        f"Copied and counted {count_of(sum(counts.values()), 'row')}. "
        "Set HANGMAN_DATABASE_URL to the new database, for your backups too, "
        "keep the same secret, and start the server."
    )

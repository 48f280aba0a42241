"""`hangman remove`: taking something down for good."""

import click

from app.cli.operating import opened_database
from app.engine.text import count_of
from app.services.accounts import accounts, administration


@click.group()
def remove() -> None:
    """Remove a name, challenge, room or account."""


@remove.command("name")
@click.argument("name")
def remove_name(name: str) -> None:
    """Take NAME off Top winners and off challenges' results."""
    with opened_database():
        places = administration.remove_public_name(name)
    click.echo(f"Removed the name from {count_of(places, 'place')}.")


@remove.command()
@click.argument("link")
def challenge(link: str) -> None:
    """Delete the challenge at LINK, with its games."""
    with opened_database():
        administration.remove_challenge(link)
    click.echo("Removed the challenge.")


@remove.command()
@click.argument("code")
def room(code: str) -> None:
    """Delete the room CODE, with its pupils and its report."""
    with opened_database():
        administration.remove_room(code)
    click.echo("Removed the room.")


@remove.command()
@click.argument("name")
def account(name: str) -> None:
    """Delete the account NAME, with everything in it."""
    with opened_database():
        accounts.erase(accounts.account_named(name))
    click.echo("Removed the account.")

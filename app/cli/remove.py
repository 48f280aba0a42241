"""`hangman remove`: taking something down for good."""

import click

from app.cli.operating import opened_database
from app.engine.text import count_of
from app.services.accounts.accounts import account_named
from app.services.admin import people, removals


@click.group()
def remove() -> None:
    """Remove a name, challenge, room or account."""


@remove.command("name")
@click.argument("name")
def remove_name(name: str) -> None:
    """Take NAME off Top winners and off challenges' results."""
    with opened_database():
        places = removals.remove_public_name(name)
    click.echo(f"Removed the name from {count_of(places, 'place')}.")


@remove.command()
@click.argument("link")
def challenge(link: str) -> None:
    """Delete the challenge at LINK, with its games."""
    with opened_database():
        removals.remove_challenge(link)
    click.echo("Removed the challenge.")


@remove.command()
@click.argument("code")
def room(code: str) -> None:
    """Delete the room CODE, with its pupils and its report."""
    with opened_database():
        removals.remove_room(code)
    click.echo("Removed the room.")


@remove.command()
@click.argument("name")
def account(name: str) -> None:
    """Delete the account NAME, with everything in it."""
    with opened_database():
        people.remove_accounts(None, [account_named(name)])
    click.echo("Removed the account.")

"""`hangman accounts`: what only the operator can do with an account."""

import click

from app.cli.operating import opened_database
from app.services.accounts import administration
from app.services.accounts.accounts import reset_password


@click.group()
def accounts() -> None:
    """Look after accounts."""


@accounts.command("list")
def list_accounts() -> None:
    """Print every account's name, with a tab and "staff" where it is."""
    with opened_database():
        for account in administration.all_accounts():
            click.echo(f"{account.name}\tstaff" if account.is_staff else account.name)


@accounts.command("reset-password")
@click.argument("name")
def reset(name: str) -> None:
    """Print a new password for the account NAME, and sign it out everywhere."""
    with opened_database():
        click.echo(reset_password(name))


@accounts.command()
@click.argument("name")
@click.option("--revoke", is_flag=True, help="Make it an ordinary account again.")
def staff(name: str, revoke: bool) -> None:
    """Mark the account NAME as staff."""
    with opened_database():
        administration.set_staff(name, not revoke)
    click.echo(f"{name} is {'no longer' if revoke else 'now'} staff.")

"""`hangman accounts`: what only the operator can do with an account."""

import click

from app.cli.operating import opened_database
from app.services.accounts.accounts import account_named
from app.services.admin import people
from app.services.admin.people import Role

_LISTED_AS = {
    Role.ORDINARY: "",
    Role.STAFF: "\tstaff",
    Role.ADMINISTRATOR: "\tstaff\tadministrator",
}


@click.group()
def accounts() -> None:
    """Look after accounts."""


@accounts.command("list")
def list_accounts() -> None:
    """Print every account's name, with "staff" and "administrator" after tabs where it is."""
    with opened_database():
        for account in people.all_accounts():
            click.echo(account.name + _LISTED_AS[people.role_of(account)])


@accounts.command("reset-password")
@click.argument("name")
def reset(name: str) -> None:
    """Print a new password for the account NAME, and sign it out everywhere."""
    with opened_database():
        click.echo(people.reset_password(account_named(name)))


@accounts.command()
@click.argument("name")
@click.option("--revoke", is_flag=True, help="Make it an ordinary account again.")
def staff(name: str, revoke: bool) -> None:
    """Mark the account NAME as staff."""
    with opened_database():
        account = account_named(name)
        if revoke or not account.is_staff:
            people.set_role(None, account, Role.ORDINARY if revoke else Role.STAFF)
    click.echo(f"{name} is {'no longer' if revoke else 'now'} staff.")


@accounts.command()
@click.argument("name")
@click.option("--create", is_flag=True, help="Make the account too, and print its password.")
@click.option("--revoke", is_flag=True, help="Leave it as staff, and no more.")
def admin(name: str, create: bool, revoke: bool) -> None:
    """Make the account NAME an administrator, who can open /admin."""
    if create and revoke:
        raise click.UsageError("Give --create or --revoke, but not both.")
    with opened_database():
        if create:
            click.echo(f"Password: {people.create_administrator(name)}")
        account = account_named(name)
        if account.is_admin or not revoke:
            people.set_role(None, account, Role.STAFF if revoke else Role.ADMINISTRATOR)
    click.echo(f"{name} is {'no longer' if revoke else 'now'} an administrator.")

"""`hangman accounts`: what only the operator can do."""

import click

from app import create_app


@click.group()
def accounts() -> None:
    """Look after accounts."""


@accounts.command("reset-password")
@click.argument("name")
def reset_password(name: str) -> None:
    """Print a new password for the account NAME, and sign it out everywhere."""
    from app.services import accounts as service
    from app.services.errors import Refused

    app = create_app()
    with app.app_context():
        try:
            click.echo(service.reset_password(name))
        except Refused as error:
            folder = app.config["DATA_DIR"]
            raise click.ClickException(f"No account is named {name!r} in {folder}.") from error

"""`hangman lti`: the learning platforms that the server trusts."""

import click

from app import create_app
from app.cli.operating import opened_database
from app.services.lti import platforms
from app.settings import load_settings
from app.storage.database import db
from app.storage.urls import configured_url, file_of, name_of


@click.group()
def lti() -> None:
    """Connect learning platforms, such as Moodle and Canvas."""


@lti.command()
@click.option("--issuer", required=True, help="The platform's id, which is an address.")
@click.option("--client-id", required=True, help="The platform's id for this game.")
@click.option("--deployment", required=True, help="Run the command again to allow another.")
@click.option("--auth-url", required=True, help="Where it answers authentication requests.")
@click.option("--token-url", required=True, help="Where it gives out access tokens.")
@click.option("--jwks-url", required=True, help="Where its public keys are.")
def add(deployment: str, **details: str) -> None:
    """Trust a learning platform. A running server needs no restart."""
    url = configured_url(load_settings({}))
    if (file := file_of(url)) and not file.exists():  # this may come before the first start
        with create_app().app_context():
            db.engine.dispose()
    with opened_database():
        platforms.trust(None, platforms.Details(**details), deployment)
    click.echo(f"{details['issuer']} is trusted (database {name_of(url)}).")
    click.echo("Give it this server's /lti/login, /lti/launch and /lti/jwks addresses.")


@lti.command("list")
def list_platforms() -> None:
    """Print each platform's issuer, client id and deployments, with tabs between."""
    with opened_database():
        for it in platforms.all_platforms():
            click.echo("\t".join([it.issuer, it.client_id, *it.deployments]))


@lti.command()
@click.option("--issuer", required=True)
@click.option("--client-id", default="", help="Needed if the issuer has several.")
def remove(issuer: str, client_id: str) -> None:
    """Stop trusting a platform. Its classes and marks stay."""
    with opened_database():
        platform = platforms.find_platform(issuer, client_id)
        if platform is None:
            raise click.ClickException("That does not name one platform; see `hangman lti list`.")
        platforms.remove(None, platform)
    click.echo(f"{issuer} is no longer trusted.")

"""What the operator's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask

from app.services.errors import Refused
from app.settings import Settings, load_settings
from app.storage.database import connect, db
from app.storage.failures import explained
from app.storage.upkeep.backups import require_database
from app.storage.upkeep.in_use import wrong_database_warning
from app.storage.upkeep.sqlite_versions import avoid_wal_reset_bug
from app.storage.upkeep.upgrading import require_up_to_date
from app.storage.urls import configured_url, name_of


def warn_of_wrong_database(settings: Settings) -> None:
    if warning := wrong_database_warning(settings):
        click.echo(warning, err=True)


@contextmanager
def opened_database(*, quietly: bool = False) -> Iterator[None]:
    """The server's database as it is. This never makes one, or upgrades one under a server.

    A refusal names the database, because the usual slip is to run this as another user.
    """
    settings, app = load_settings({}), Flask("app")
    url = configured_url(settings)
    connect(app, settings)
    with app.app_context(), explained(f"Cannot use {name_of(url)}", "put that right and try again"):
        try:
            require_database(url)
            avoid_wal_reset_bug(db.engine)
            require_up_to_date(db.engine)
            if not quietly:
                warn_of_wrong_database(settings)
            yield
        except Refused as error:
            sentence = f"{str(error).removesuffix('.')} (database {name_of(url)})."
            raise click.ClickException(sentence) from error
        finally:
            db.session.close()
            db.engine.dispose()

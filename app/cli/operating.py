"""What the operator's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from app import create_app
from app.services.errors import Refused


@contextmanager
def opened_database() -> Iterator[None]:
    """A refusal names the folder, because the usual slip is to run this as another user."""
    app = create_app()
    with app.app_context():
        try:
            yield
        except Refused as error:
            sentence = f"{str(error).removesuffix('.')} (data folder {app.config['DATA_DIR']})."
            raise click.ClickException(sentence) from error

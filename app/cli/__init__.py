"""The `hangman` command."""

import io
import sys

import click

from app.cli.accounts import accounts
from app.cli.serve import serve
from app.cli.words import words
from app.settings import SetupError

_ERROR_STATUS = 2
_INTERRUPTED_STATUS = 130


@click.group(
    commands=[accounts, serve, words], context_settings={"help_option_names": ["-h", "--help"]}
)
def hangman() -> None:
    """Hangman for the browser and the classroom."""


def main() -> None:
    # Left alone, Windows writes to a pipe in a code page that lacks most alphabets.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        hangman.main(prog_name="hangman", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message())
    except SetupError as error:
        _fail(str(error))
    except click.Abort:
        sys.exit(_INTERRUPTED_STATUS)


def _fail(sentence: str) -> None:
    click.echo(sentence, err=True)
    sys.exit(_ERROR_STATUS)

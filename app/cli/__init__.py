"""The `hangman` command."""

import io
import sys
from importlib import import_module

import click

from app import __version__
from app.settings import SetupError

# Each is the function of that name in the module of that name, with _ for a dash.
_COMMANDS = (
    "accounts",
    "analyze",
    "backup",
    "copy-database",
    "guess",
    "lti",
    "play",
    "remove",
    "restore",
    "serve",
    "solve",
    "voices",
    "words",
)
_ERROR_STATUS = 2
_INTERRUPTED_STATUS = 130


class _LazyGroup(click.Group):
    """Imports only the command that is run, so that a game starts at once."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        module = name.replace("-", "_")
        return getattr(import_module(f"app.cli.{module}"), module) if name in _COMMANDS else None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="%(version)s")
def hangman() -> None:
    """Hangman for the browser and the classroom."""


def main() -> None:
    # Python gives None for an input that is closed; to a command, that is an empty one.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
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

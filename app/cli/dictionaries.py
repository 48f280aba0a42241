"""What the commands that take a dictionary have in common."""

from pathlib import Path

import click

from app.engine.alphabet import Alphabet
from app.engine.errors import RuleError
from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES, Rules
from app.engine.languages import alphabet_for
from app.words.dictionary_file import DictionaryError


class DictionaryCommand(click.Command):
    """Turns each mistake that a person can make into its one sentence."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            # click takes a negative N for an option.
            raise _bad_lives() if error.option_name[1:].isdigit() else error from None
        except RuleError as error:
            raise click.ClickException(str(error)) from None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (RuleError, DictionaryError) as error:
            raise click.ClickException(str(error)) from None


def _read_lives(_context: click.Context, _parameter: click.Parameter, typed: str) -> int:
    try:
        return Rules(int(typed)).lives
    except ValueError:
        raise _bad_lives() from None


def _bad_lives() -> click.ClickException:
    return click.ClickException(
        f"N, the number of lives, must be a whole number from {MIN_LIVES} to {MAX_LIVES}."
    )


def _read_language(
    _context: click.Context, _parameter: click.Parameter, code: str | None
) -> Alphabet | None:
    return None if code is None else alphabet_for(code)


# Whether it can be read is found out by reading it, since a pipe can be opened only once.
DICTIONARY_PATH = click.Path(path_type=Path, readable=False)

lives_argument = click.argument(
    "lives", metavar="[N]", default=str(DEFAULT_LIVES), callback=_read_lives
)
language_option = click.option(
    "--language",
    "alphabet",
    metavar="CODE",
    callback=_read_language,
    help="The words' language, such as de or es.  [default: by their script]",
)

"""`hangman words`: the built-in lists, and your own."""

import click

from app.cli.words_check import check
from app.words.builtin import builtin_lists
from app.words.spreadsheet import as_text


@click.group(commands=[check])
def words() -> None:
    """Look at word lists."""


@words.command("list")
def list_lists() -> None:
    """Print the built-in lists, one a line, id first."""
    for word_list in builtin_lists().values():
        click.echo(f"{word_list.id}\t{word_list.title}\t{len(word_list.entries)} words")


@words.command()
@click.argument("list_id", metavar="ID")
def show(list_id: str) -> None:
    """Print a list's words, one a line, each with a tab and its clue if it has one."""
    word_list = builtin_lists().get(list_id)
    if word_list is None:
        raise click.ClickException(f"There is no list {list_id!r}; see `hangman words list`.")
    click.echo(as_text(word_list.entries))

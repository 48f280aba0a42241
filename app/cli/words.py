"""`hangman words`: the built-in lists."""

import click

from app.words.builtin import builtin_lists


@click.group()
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
    lines = (f"{entry.word}\t{entry.clue}".rstrip("\t") for entry in word_list.entries)
    click.echo("\n".join(lines))

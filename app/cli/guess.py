"""`hangman guess`: the computer as the player."""

import sys
from pathlib import Path

import click

from app.cli.dictionaries import DICTIONARY_PATH, DictionaryCommand, language_option, lives_argument
from app.engine.alphabet import Alphabet
from app.engine.strategies import DEFAULT_STRATEGY, STRATEGIES
from app.terminal.guessing import guesses_for
from app.terminal.protocol import LOST, WON, lines_from, say
from app.words.dictionary_line import WordFilter
from app.words.lexicons import lexicon_from

_HOW_TO_HOST = (
    "Think of a word and type a _ for each letter. After each guess, type it again with the hits "
    f"filled in. Type {WON} or {LOST} to start another."
)


@click.command(cls=DictionaryCommand)
@click.argument("dictionary", metavar="[DICT]", type=DICTIONARY_PATH, required=False)
@lives_argument
@click.option(
    "--strategy", type=click.Choice(list(STRATEGIES)), default=DEFAULT_STRATEGY, show_default=True
)
@language_option
def guess(dictionary: Path | None, lives: int, strategy: str, alphabet: Alphabet | None) -> None:
    """Let the computer guess: it reads masks and writes letters.

    It knows the words in DICT, or the built-in dictionary, and expects to have N lives.
    """
    lexicon = lexicon_from(dictionary, WordFilter(alphabet))
    if sys.stdin.isatty():
        click.echo(_HOW_TO_HOST, err=True)
    for letter in guesses_for(lines_from(sys.stdin.buffer), lexicon, lives, STRATEGIES[strategy]):
        say([letter], sys.stdout)

"""`hangman analyze`: a dictionary's statistics."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from app.cli.dictionaries import DICTIONARY_PATH, DictionaryCommand, language_option
from app.engine import analysis
from app.engine.alphabet import Alphabet
from app.terminal.reports import analysis_report
from app.words.dictionary_line import WordFilter
from app.words.lexicons import lexicon_from

_WORDS_PER_REDRAW = 500


@click.command(cls=DictionaryCommand)
@click.argument("dictionary", metavar="[DICT]", type=DICTIONARY_PATH, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every count.")
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=20,
    show_default=True,
    help="How many patterns and hard words to list.",
)
@language_option
def analyze(dictionary: Path | None, as_json: bool, top: int, alphabet: Alphabet | None) -> None:
    """Show a dictionary's letters, openings and hardest words.

    DICT has one word a line; without it, the built-in dictionary is used.
    """
    lexicon = lexicon_from(dictionary, WordFilter(alphabet))
    with click.progressbar(
        length=len(lexicon),
        label="Playing every word",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=_WORDS_PER_REDRAW,
    ) as bar:
        result = analysis.analyze(lexicon, top, bar.update)
    as_text = json.dumps(asdict(result), ensure_ascii=False) if as_json else analysis_report(result)
    click.echo(as_text)

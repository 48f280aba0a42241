"""`hangman solve`: the words that fit a pattern."""

import json
from pathlib import Path

import click

from app.cli.dictionaries import DICTIONARY_PATH, DictionaryCommand, language_option
from app.engine import solver
from app.engine.alphabet import Alphabet
from app.terminal.reports import solution_report
from app.words.dictionary_line import WordFilter
from app.words.lexicons import lexicon_from


@click.command(cls=DictionaryCommand)
@click.argument("pattern")
@click.option("--missed", default="", metavar="LETTERS", help="Letters that are not in the word.")
@click.option(
    "--dict",
    "dictionary",
    type=DICTIONARY_PATH,
    metavar="DICT",
    help="A file with one word a line.  [default: the built-in dictionary]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@language_option
def solve(
    pattern: str, missed: str, dictionary: Path | None, as_json: bool, alphabet: Alphabet | None
) -> None:
    """List the words that fit a pattern, and the letters to try.

    In PATTERN, _ is a hidden letter and + a hidden vowel: h_ng__n.
    """
    solution = solver.solve(pattern, missed, lexicon_from(dictionary, WordFilter(alphabet)))
    click.echo(_json_of(solution) if as_json else solution_report(solution))


def _json_of(solution: solver.Solution) -> str:
    letters = [{"letter": letter, "words": words} for letter, words in solution.letters.items()]
    answer = {"count": solution.count, "candidates": solution.candidates, "letters": letters}
    return json.dumps(answer, ensure_ascii=False)

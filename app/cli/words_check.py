"""`hangman words check`: the preview of a word list, in the terminal."""

import json
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.engine.languages import ALPHABETS
from app.engine.text import count_of
from app.words.word_list import Entry

if TYPE_CHECKING:
    from app.words.reading import Control, Reading

_YES_OR_NO = click.Choice(["yes", "no"])


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print entries, skipped lines and warnings.")
@click.option("--language", type=click.Choice(sorted(ALPHABETS), case_sensitive=False))
@click.option("--encoding", metavar="NAME", help="Such as utf-8, cp1252 or mac-roman.")
@click.option("--sheet", metavar="SHEET", help="A sheet's name or number.")
@click.option("--separator", metavar="NAME", help="Such as tab, comma, semicolon, dash or none.")
@click.option("--header", type=_YES_OR_NO, help="Whether the first row names the columns.")
@click.option(
    "--headings",
    type=click.Choice(["yes", "no", "clear"]),
    help="Whether to set titles and headings aside, or only the clear ones.",
)
@click.option("--wrapped", type=_YES_OR_NO, help="Whether a clue runs on to the next line.")
@click.option("--word-column", metavar="N", help="Counted from 1, or `all`, `groups` or `pairs`.")
@click.option("--clue-column", metavar="N", help="Counted from 1, or `none`.")
@click.option("--swap", flag_value="yes", default=None, help="Swap each word with its clue.")
@click.option("--formatting", type=_YES_OR_NO, help="Whether to remove codes such as <b>.")
def check(file: str, as_json: bool, **options: str | None) -> None:
    """Show how FILE reads as a word list. With - as FILE, read standard input."""
    from app.words.reading import MAX_FILE_BYTES, UnreadableFile

    data = _first_bytes(file, MAX_FILE_BYTES + 1)
    choices = {name: value for name, value in options.items() if value is not None}
    try:
        reading = _read(data, Path(file).name, choices)
    except UnreadableFile as error:
        raise click.ClickException(str(error)) from error
    click.echo(_json(reading) if as_json else "\n".join(_report(reading)))


def _first_bytes(file: str, count: int) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(count)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(count)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file!r}: {error.strerror}.") from error


def _read(data: bytes, filename: str, choices: dict[str, str]) -> "Reading":
    from app.words.reading import read_word_list

    reading = read_word_list(data, filename, choices)
    by_label = {
        label: value for it in reading.controls if it.name == "sheet" for value, label in it.options
    }
    if choices.get("sheet") in by_label:
        choices = choices | {"sheet": by_label[choices["sheet"]]}
        reading = read_word_list(data, filename, choices)
    for control in reading.controls:
        _require_heeded(control, choices)
    return reading


def _require_heeded(control: "Control", choices: dict[str, str]) -> None:
    """A form's stale choice is ignored, but a mistyped option deserves an error."""
    if choices.get(control.name, control.chosen) != control.chosen:
        values = ", ".join(value for value, _ in control.options)
        raise click.ClickException(f"For this file, {_option(control)} can be one of {values}.")


def _option(control: "Control") -> str:
    return "--" + control.name.replace("_", "-")


def _json(reading: "Reading") -> str:
    return json.dumps(
        {
            "entries": [_entry_as_json(entry) for entry in reading.entries],
            "skipped": [
                {"line": it.line, "text": it.text, "reason": str(it.reason)}
                for it in reading.skipped
            ],
            "warnings": reading.warnings,
        },
        ensure_ascii=False,
    )


def _entry_as_json(entry: Entry) -> dict[str, str]:
    extras = {"note": entry.note, "group": entry.group}
    return {"word": entry.word, "clue": entry.clue} | {
        name: it for name, it in extras.items() if it
    }


def _report(reading: "Reading") -> Iterator[str]:
    summary = f"{count_of(len(reading.entries), 'word')} in {ALPHABETS[reading.language].name}"
    yield f"{reading.title}: {summary}" if reading.title else summary
    for group, entries in groupby(reading.entries, lambda entry: entry.group):
        yield f"\n{group}:" if group not in ("", reading.title) else ""
        yield from ("\t".join([it.word, it.clue, it.note]).rstrip("\t") for it in entries)
    skipped = [f"line {it.line}: {it.text} ({it.reason})" for it in reading.skipped]
    yield from _section("Set aside", skipped)
    yield from _section("Check", list(_doubts(reading)))


def _doubts(reading: "Reading") -> Iterator[str]:
    yield from (f"{it.guess} See {_option(it)}." for it in reading.controls if it.guess)
    if code := reading.suggested_language:
        yield f"The words may be {ALPHABETS[code].name}. See --language {code}."
    yield from (str(note.text) for note in reading.notes)


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"\n{heading}:"
        yield from (f"  {line}" for line in lines)

"""`hangman voices`: the Piper voices in the data folder. A running server sees a change at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from app.engine.languages import ALPHABETS
from app.settings import load_settings
from app.words.voice.catalogue import SUGGESTED_VOICES
from app.words.voice.download import download_voice
from app.words.voice.installed import VoiceFolder
from app.words.voice.speaker import VoiceError

_LICENCES = dict(SUGGESTED_VOICES.values())


@click.group()
def voices() -> None:
    """Look after the voices that say words aloud."""


@voices.command()
@click.argument("name_or_file")
def add(name_or_file: str) -> None:
    """Install a voice: one named like en_US-ljspeech-medium, a language's own, or an .onnx file."""
    with _folder() as folder:
        if name_or_file.endswith((".onnx", ".json")):
            model = folder.add_file(Path(name_or_file))
        else:
            suggested = SUGGESTED_VOICES.get(name_or_file)
            model = _download(suggested.name if suggested else name_or_file, folder)
    click.echo(f"{model.stem} now says the words in {model.parent.name}. It is in {model.parent}.")
    click.echo(f"Licence: {_licence_of(model.stem)}")


@voices.command("list")
def list_voices() -> None:
    """Print each installed voice, and the one suggested for each language that has none."""
    with _folder() as folder:
        for model in folder.models():
            language = model.parent.name
            state = "in use" if model == folder.model_for(language) else "spare"
            click.echo(f"{model.stem}\t{language}\t{state}\t{_licence_of(model.stem)}")
        for language in ALPHABETS:
            if (voice := SUGGESTED_VOICES.get(language)) and not folder.model_for(language):
                click.echo(f"{voice.name}\t{language}\tnot installed\t{voice.licence}")


@voices.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete the voice NAME."""
    with _folder() as folder:
        folder.remove(name)
    click.echo(f"{name} has been removed.")


@contextmanager
def _folder() -> Iterator[VoiceFolder]:
    try:
        yield VoiceFolder(load_settings({}).data_dir)
    except VoiceError as error:
        raise click.ClickException(str(error)) from error


def _download(name: str, folder: VoiceFolder) -> Path:
    is_piped = not sys.stderr.isatty()
    with click.progressbar(length=100, label=name, file=sys.stderr, hidden=is_piped) as bar:
        return download_voice(name, folder, lambda percent: bar.update(percent - bar.pos))


def _licence_of(name: str) -> str:
    return _LICENCES.get(name, "see its model card")

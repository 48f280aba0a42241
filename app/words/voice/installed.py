"""The voices in a data folder. Each is voices/LANGUAGE/NAME.onnx, with NAME.onnx.json beside it."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.engine.languages import ALPHABETS
from app.sentences import sentence
from app.words.reading.language import language_of_locale
from app.words.voice.speaker import VoiceError, has_piper, speaker


def config_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


class VoiceFolder:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "voices"

    def models(self) -> list[Path]:
        return sorted(self.path.glob("??/*.onnx"))

    def model_for(self, language: str) -> Path | None:
        """Of several, the one that was added last."""
        models = (self.path / language).glob("*.onnx")
        return max(models, key=lambda model: model.stat().st_mtime_ns, default=None)

    def add_file(self, file: Path) -> Path:
        """`file` is either of a voice's two files. Returns the installed model."""
        model = file.with_suffix("") if file.suffix == ".json" else file
        with self.workspace() as workspace:
            if model.suffix != ".onnx" or not (model.is_file() and config_of(model).is_file()):
                reason = sentence(
                    "A Piper voice is two files, side by side: %(name)s.onnx and "
                    "%(name)s.onnx.json.",
                    name=model.stem,
                )
                raise VoiceError(reason)
            for part in (model, config_of(model)):
                shutil.copyfile(part, workspace / part.name)
            return self.install(workspace / model.name)

    def remove(self, name: str) -> None:
        models = [model for model in self.models() if model.stem == name]
        if not models:
            raise VoiceError(sentence("No voice called %(name)s is installed.", name=name))
        for model in models:
            model.unlink()
            config_of(model).unlink(missing_ok=True)

    @contextmanager
    def workspace(self) -> Iterator[Path]:
        """A folder to gather a new voice's files in, so that a failure leaves none behind."""
        if not has_piper():
            reason = sentence("Piper is not installed; install Hangman with its voice extra.")
            raise VoiceError(reason)
        try:
            self.path.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.path, prefix=".unfinished-") as folder:
                yield Path(folder)
        except OSError as error:
            reason = sentence("The voice could not be saved (%(cause)s).", cause=error.strerror)
            raise VoiceError(reason) from error

    def install(self, model: Path) -> Path:
        """Moves a voice out of the workspace, once it has shown that it can speak."""
        folder = self.path / _language_of(model)
        with speaker(model) as say:
            say("1, 2, 3.")
        folder.mkdir(exist_ok=True)
        config_of(model).replace(config_of(folder / model.name))
        return model.replace(folder / model.name)


def _language_of(model: Path) -> str:
    try:
        config = json.loads(config_of(model).read_bytes())
        # A home-made voice may name its language only for espeak, which works out its sounds.
        locale = config["language"]["code"] if "language" in config else config["espeak"]["voice"]
        language = language_of_locale(locale)
    except (ValueError, KeyError, TypeError, AttributeError):
        reason = sentence("%(file)s does not describe a Piper voice.", file=config_of(model).name)
        raise VoiceError(reason) from None
    if language not in ALPHABETS:
        reason = sentence("That voice speaks %(code)s, which has no keyboard here.", code=locale)
        raise VoiceError(reason)
    return language

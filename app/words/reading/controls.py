"""The parts of a reading that a teacher can overrule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.sentences import Sentence, sentence

Choices = Mapping[str, str]

YES = "yes"
NO = "no"


@dataclass(frozen=True)
class Control:
    """A drop-down in the preview, and an option of `hangman words check`."""

    name: str
    label: Sentence
    # Each value, with its label: a sentence of ours, or text from the file.
    options: tuple[tuple[str, Sentence | str], ...]
    chosen: str
    # A warning for the teacher, when `chosen` is only a guess.
    guess: Sentence | None = None

    def overruled_by(self, choices: Choices) -> "Control":
        """The control set to the teacher's choice, unless that is not one of its options."""
        choice = choices.get(self.name, "")
        return replace(self, chosen=choice, guess=None) if choice in dict(self.options) else self


def column_label(index: int, sample: str) -> Sentence:
    return sentence("Column %(number)s: “%(sample)s”", number=index + 1, sample=clipped(sample))


def clipped(text: str, length: int = 40) -> str:
    """Text from the file, by default short enough for a label or a sentence."""
    return text if len(text) <= length else text[: length - 1] + "…"

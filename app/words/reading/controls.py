"""The parts of a reading that a teacher can overrule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

Choices = Mapping[str, str]

YES = "yes"
NO = "no"


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    options: tuple[tuple[str, str], ...]
    chosen: str
    guess: str = ""

    def overruled_by(self, choices: Choices) -> "Control":
        """A choice ends the guessing. One that is not on offer is stale, and ignored."""
        choice = choices.get(self.name, "")
        return replace(self, chosen=choice, guess="") if choice in dict(self.options) else self


def quoted(text: str) -> str:
    """Text from the file, short enough for a label or a sentence."""
    return f"“{clipped(text, 40)}”"


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"

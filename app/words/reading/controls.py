"""The parts of a reading that a teacher can overrule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.sentences import Sentence, sentence
from app.words.word_list import Entry

Choices = Mapping[str, str]

YES = "yes"
NO = "no"


@dataclass(frozen=True)
class Answer:
    value: str
    label: Sentence | str
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Question:
    """What to ask when a list could be meant in two ways. The first answer is the one in use.

    To answer it, read the list again with `{choice: answer.value}` among the choices.
    """

    text: Sentence
    choice: str
    answers: tuple[Answer, Answer]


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
    # What to ask, when one other option is nearly as likely. Its answers have no entries yet.
    question: Question | None = None

    def overruled_by(self, choices: Choices) -> "Control":
        """The control set to the teacher's choice, unless that is not one of its options."""
        choice = choices.get(self.name, "")
        if choice not in dict(self.options):
            return self
        return replace(self, chosen=choice, guess=None, question=None)

    def asking(self, text: Sentence, guess: Sentence, other_value: str) -> "Control":
        used, other = (Answer(it, dict(self.options)[it]) for it in (self.chosen, other_value))
        return replace(self, guess=guess, question=Question(text, self.name, (used, other)))


def column_label(index: int, sample: str) -> Sentence:
    return sentence("Column %(number)s: “%(sample)s”", number=index + 1, sample=clipped(sample))


def clipped(text: str, length: int = 40) -> str:
    """Text from the file, by default short enough for a label or a sentence."""
    return text if len(text) <= length else text[: length - 1] + "…"

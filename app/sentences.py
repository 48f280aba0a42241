"""Sentences for people to read, marked for translation where their rule lives.

A sentence keeps its values unformatted, so the website can show it in each reader's language.
`str()` gives the English, which is what the terminal prints.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sentence:
    """Made by `sentence` or `plural`, the names that the message extractor looks for.

    A value is text, a whole number, another sentence, or a list of those.
    """

    text: str
    plural_text: str = ""
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        is_plural = self.plural_text and self.values["num"] != 1
        values = {name: _in_english(value) for name, value in self.values.items()}
        return (self.plural_text if is_plural else self.text) % values


class ExplainedError(Exception):
    """An error that says what went wrong in a sentence that a person can be shown."""

    def __init__(self, reason: Sentence) -> None:
        super().__init__(reason)
        self.reason = reason


def sentence(text: str, /, **values: object) -> Sentence:
    """`text` is a literal, with a `%(name)s` for each value."""
    return Sentence(text, values=values)


def plural(one: str, many: str, number: int, /, **values: object) -> Sentence:
    """A sentence whose wording depends on `number`, which it may show as `%(num)s`."""
    return Sentence(one, many, {"num": number, **values})


def _in_english(value: object) -> str:
    if isinstance(value, list | tuple):
        items = [_in_english(item) for item in value]
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
    return f"{value:,}" if isinstance(value, int) else str(value)

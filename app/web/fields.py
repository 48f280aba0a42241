"""The kinds of field that forms are made of.

Their messages are sentences of our own, because WTForms' do not say which field is at fault.
"""

from enum import StrEnum
from typing import Any, cast

from wtforms import BooleanField, IntegerField, PasswordField, SelectField, StringField
from wtforms.form import BaseForm
from wtforms.validators import ValidationError

from app.sentences import Sentence, sentence


def message(reason: Sentence) -> str:
    """A sentence as a WTForms message, which is only passed along, so need not be text yet."""
    return cast(str, reason)


class Text(StringField):
    data: str

    def __init__(self, default: str = "", **options: Any) -> None:
        super().__init__(default=default, **options)


class Password(Text, PasswordField):
    """Kept exactly as typed, because a space at either end is part of a password."""


class Switch(BooleanField):
    """A checkbox. A script may send any of these to turn it on, and anything else is off."""

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = any(value.lower() in {"on", "1", "true", "yes"} for value in valuelist)


class Number(IntegerField):
    """A whole number, or None if it is left empty."""

    def __init__(self, called: Sentence, allowed: range | None = None, **options: Any) -> None:
        self.allowed = allowed
        reason = sentence("%(field)s must be a whole number.", field=called)
        if allowed:
            reason = sentence(
                "%(field)s must be a whole number from %(least)s to %(most)s.",
                field=called,
                least=allowed[0],
                most=allowed[-1],
            )
        self.refusal = message(reason)
        super().__init__(invalid_value_message=self.refusal, **options)

    def pre_validate(self, form: BaseForm) -> None:
        if self.allowed and self.data is not None and self.data not in self.allowed:
            raise ValidationError(self.refusal)


class Choice(SelectField):
    """A member of `kind`, or the default if it is left empty."""

    def __init__(self, kind: type[StrEnum], **options: Any) -> None:
        super().__init__(coerce=kind, validate_choice=False, **options)
        # Only a script can send another value, so this names the field and values as it must.
        reason = sentence(
            "%(field)s must be one of: %(choices)s.",
            field=self.name.capitalize(),
            choices=", ".join(kind),
        )
        self.invalid_value_message = message(reason)

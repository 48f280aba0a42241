"""Reading form fields, and answering a form that was accepted."""

from enum import StrEnum
from typing import Any, TypeVar

from flask import redirect, request, url_for
from werkzeug import Response

from app.engine.game import DEFAULT_LIVES, Rules
from app.sentences import Sentence, sentence
from app.services.errors import Refused, as_field_error
from app.services.lists.own_lists import ListSettings
from app.words.word_list import ClueMode

UNPROCESSABLE = 422

_LONGEST_PLAIN_FIELD = 500
_MOST_PLAIN_FIELDS = 60
_Choice = TypeVar("_Choice", bound=StrEnum)


def text_field(name: str) -> str:
    return request.form.get(name, "").strip()


def number_field(name: str, label: Sentence | None = None) -> int | None:
    """None if the field is empty. A refusal calls the field by `label`, or else by its name."""
    reason = sentence("%(field)s must be a whole number.", field=label or name.capitalize())
    return _whole_number(name, reason)


def number_within(name: str, label: Sentence | str, allowed: range) -> int | None:
    reason = sentence(
        "%(field)s must be a whole number from %(least)s to %(most)s.",
        field=label,
        least=allowed[0],
        most=allowed[-1],
    )
    number = _whole_number(name, reason)
    if number is not None and number not in allowed:
        raise Refused(name, reason)
    return number


def switch_field(name: str) -> bool:
    return text_field(name).lower() in {"on", "1", "true", "yes"}


def choice_field(name: str, default: _Choice) -> _Choice:
    kind = type(default)
    try:
        return kind(text_field(name) or default)
    except ValueError:
        # Only a script can send another value, so this names the field and values as it must.
        reason = sentence(
            "%(field)s must be one of: %(choices)s.",
            field=name.capitalize(),
            choices=", ".join(kind),
        )
        raise Refused(name, reason) from None


def is_cheat_chosen() -> bool:
    opponent = text_field("opponent")
    if opponent not in {"", "fair", "cheat"}:
        raise Refused("opponent", sentence("There is no such opponent; choose fair or cheat."))
    return opponent == "cheat"


def plain_fields() -> dict[str, str]:
    """The form without its pasted words, small enough to keep and to show again."""
    names = [name for name in request.form if name != "words"][:_MOST_PLAIN_FIELDS]
    return {name[:_LONGEST_PLAIN_FIELD]: text_field(name)[:_LONGEST_PLAIN_FIELD] for name in names}


def list_settings_from_form(language: str) -> ListSettings:
    clue_mode = choice_field("clues", ClueMode.AT_ONCE)
    return ListSettings(text_field("title"), language, clue_mode, switch_field("articles"))


def rules_from_form(*, vowel_help: bool = False, first_letter: bool = False) -> Rules:
    lives = number_field("lives", sentence("Lives"))
    with as_field_error("lives"):
        return Rules(DEFAULT_LIVES if lives is None else lives, vowel_help, first_letter)


def see_other(endpoint: str, **values: Any) -> Response:
    """Redirects with 303, so that reloading the next page does not post the form again."""
    return redirect(url_for(endpoint, **values), 303)


def _whole_number(name: str, reason_if_not: Sentence) -> int | None:
    typed = text_field(name)
    try:
        return int(typed) if typed else None
    except ValueError:
        raise Refused(name, reason_if_not) from None

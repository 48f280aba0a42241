"""What a school has chosen to allow, and for how long it keeps things."""

import difflib
import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from app.openid_settings import OPENID_KEYS
from app.settings import SETTING_KEYS, SetupError, choose, read_switch

_LEAST = {"ACCOUNT_ROOM_DAYS": 365}  # an account's reports last a school year
_MOST_DAYS, _MOST_MEGABYTES = 36_500, 10**9
_LONGEST_LINE = 300


@dataclass(frozen=True)
class Policy:
    staff_only: bool = False
    public_names: bool = True
    challenges: bool = True
    solver: bool = True
    gallows: bool = True
    # Both are longer than a summer holiday.
    guest_days: int = 120
    guest_room_days: int = 120
    account_room_days: int = 400
    max_database_mb: int = 4000
    # For the privacy page.
    school_name: str = ""
    school_contact: str = ""


POLICY_KEYS = tuple(field.name.upper() for field in fields(Policy))


def load_policy(given: Mapping[str, object]) -> Policy:
    """Take each setting from `given`, else the environment, else its default."""
    chosen: dict[str, Any] = {}
    for field in fields(Policy):
        key = field.name.upper()
        value = choose(key, given)
        if text := "" if value is None else str(value).strip():
            read = read_switch if field.type is bool else _line if field.type is str else _number
            chosen[field.name] = read(key, text)
    return Policy(**chosen)


def warn_of_unknown_settings() -> None:
    """Not an error, since other programs set such names too: Kubernetes sets HANGMAN_PORT."""
    known = SETTING_KEYS + POLICY_KEYS + OPENID_KEYS
    keys = (name.removeprefix("HANGMAN_") for name in os.environ if name.startswith("HANGMAN_"))
    for key in sorted(set(keys) - set(known)):
        likely = difflib.get_close_matches(key.upper(), known, n=1)
        advice = f"did you mean HANGMAN_{likely[0]}?" if likely else "see docs/server-reference.md."
        logging.getLogger(__name__).warning("HANGMAN_%s is not a setting; %s", key, advice)


def classroom_defaults() -> dict[str, bool]:
    """On a teacher's laptop nobody is there to moderate, so what pupils write to others is off."""
    keys = ("PUBLIC_NAMES", "CHALLENGES")
    return {key: False for key in keys if not choose(key, {})}


def _line(key: str, text: str) -> str:
    if len(text) > _LONGEST_LINE:
        raise SetupError(f"HANGMAN_{key} is too long; keep it to {_LONGEST_LINE} characters.")
    return text


def _number(key: str, text: str) -> int:
    least, most = _LEAST.get(key, 1), _MOST_DAYS if key.endswith("DAYS") else _MOST_MEGABYTES
    if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
        raise SetupError(f"HANGMAN_{key} is {text!r}; set it to a number from {least} to {most:,}.")
    return int(text)

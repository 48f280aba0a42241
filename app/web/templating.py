"""What every template can use."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, request
from flask.templating import Environment
from jinja2 import StrictUndefined

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES
from app.engine.languages import ALPHABETS
from app.engine.phonics import MAX_PATTERNS
from app.services.accounts.passwords import MIN_PASSWORD_LENGTH
from app.services.classes.own_classes import name_of
from app.services.classes.registers import DAYS_PRACTICE_IS_KEPT
from app.services.rooms.modes import mode_of
from app.services.rooms.settings import DEFAULT_SIZE_CAP, SIZE_CAPS, TEAM_COUNTS, TIMER_SECONDS
from app.services.rooms.timing.deadlines import has_ended, time_zones
from app.services.rooms.titles import private_title, public_title
from app.services.school.permissions import policy
from app.web.accounts.sessions import current_account
from app.web.languages.choice import current_language
from app.web.links import link_reach, qr_code, share_url
from app.web.live import wants_fragment
from app.words.reading import MAX_FILE_BYTES
from app.words.word_list import UNGROUPED


def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Calls a macro through a cache, which is kept apart for each language and path prefix.

    The macro must depend on nothing else but its arguments.
    """
    return _call_once(macro, arguments, current_language(), request.script_root)


@lru_cache(maxsize=4096)
def _call_once(macro: Callable[..., str], arguments: tuple[Hashable, ...], *_: Hashable) -> str:
    return macro(*arguments)


class _FlatGlobals(Environment):
    """Jinja's chained globals are walked at each import: about 7% of the work of a guess.

    With a copy instead, a global must be added before any template is loaded.
    """

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


def set_up(app: Flask) -> None:
    app.jinja_environment = _FlatGlobals
    app.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "cache_size": -1,  # keep every template, in a plain dict
    }
    for function in (
        current_account,
        link_reach,
        mode_of,
        name_of,
        share_url,
        policy,
        private_title,
        public_title,
        qr_code,
        time_zones,
        wants_fragment,
    ):
        app.add_template_global(function)
    app.add_template_global(remembered)
    app.add_template_global(lambda code: ALPHABETS[code].name, "language_name")
    app.add_template_test(has_ended, "over")
    app.jinja_env.globals.update(
        DEFAULT_LIVES=DEFAULT_LIVES,
        MIN_LIVES=MIN_LIVES,
        MAX_LIVES=MAX_LIVES,
        MIN_PASSWORD_LENGTH=MIN_PASSWORD_LENGTH,
        MAX_PATTERNS=MAX_PATTERNS,
        DAYS_PRACTICE_IS_KEPT=DAYS_PRACTICE_IS_KEPT,
        DEFAULT_SIZE_CAP=DEFAULT_SIZE_CAP,
        SIZE_CAPS=SIZE_CAPS,
        UNGROUPED=UNGROUPED,
        TEAM_COUNTS=TEAM_COUNTS,
        TIMER_SECONDS=TIMER_SECONDS,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
    )

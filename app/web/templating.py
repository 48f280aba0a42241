"""What every template can use."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import count

from babel import Locale
from flask import Flask
from jinja2 import StrictUndefined

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES
from app.engine.languages import ALPHABETS
from app.engine.text import count_of
from app.services.rooms.homework import time_zones
from app.services.rooms.settings import DEFAULT_SIZE_CAP, SIZE_CAPS, TEAM_COUNTS, TIMER_SECONDS
from app.services.school.permissions import policy
from app.web.accounts.sessions import current_account
from app.web.links import link_reach, qr_code, share_url
from app.web.live import wants_fragment
from app.web.translation import page_language
from app.words.reading import MAX_FILE_BYTES


def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Calls a slow macro through a cache. It must depend only on its arguments and the language."""
    return _call_once(macro, arguments, page_language())


@lru_cache(maxsize=2048)
def _call_once(macro: Callable[..., str], arguments: tuple[Hashable, ...], _: Locale) -> str:
    return macro(*arguments)


def set_up(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    for text_filter in (count_of, namesakes_numbered):
        app.add_template_filter(text_filter)
    for function in (
        current_account,
        link_reach,
        share_url,
        policy,
        qr_code,
        time_zones,
        wants_fragment,
    ):
        app.add_template_global(function)
    app.add_template_global(remembered)
    app.jinja_env.globals.update(
        DEFAULT_LIVES=DEFAULT_LIVES,
        MIN_LIVES=MIN_LIVES,
        MAX_LIVES=MAX_LIVES,
        DEFAULT_SIZE_CAP=DEFAULT_SIZE_CAP,
        SIZE_CAPS=SIZE_CAPS,
        TEAM_COUNTS=TEAM_COUNTS,
        TIMER_SECONDS=TIMER_SECONDS,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
        LANGUAGES=[(code, alphabet.name) for code, alphabet in ALPHABETS.items()],
    )


def namesakes_numbered(names: Iterable[str]) -> list[str]:
    """Sam Lee (1) and Sam Lee (2), in the order given, which is the register's."""
    everyone = list(names)
    numbers = {name: count(1) for name, total in Counter(everyone).items() if total > 1}
    return [f"{name} ({next(numbers[name])})" if name in numbers else name for name in everyone]

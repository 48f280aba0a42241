"""What every template can use."""

from flask import Flask
from jinja2 import StrictUndefined

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES
from app.engine.languages import ALPHABETS
from app.engine.text import count_of
from app.web.identity import current_account
from app.web.links import link_reach, share_url
from app.web.live import wants_fragment
from app.words.reading import MAX_FILE_BYTES


def set_up(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.add_template_filter(count_of)
    for function in (current_account, link_reach, share_url, wants_fragment):
        app.add_template_global(function)
    app.jinja_env.globals.update(
        DEFAULT_LIVES=DEFAULT_LIVES,
        MIN_LIVES=MIN_LIVES,
        MAX_LIVES=MAX_LIVES,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
        LANGUAGES=[(code, alphabet.name) for code, alphabet in ALPHABETS.items()],
    )

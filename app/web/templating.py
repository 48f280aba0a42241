"""What every template can use."""

import mimetypes
from datetime import datetime

from flask import Flask
from jinja2 import StrictUndefined

from app.engine.game import DEFAULT_LIVES, MAX_LIVES, MIN_LIVES
from app.engine.languages import ALPHABETS
from app.engine.text import count_of
from app.services.permissions import policy
from app.services.rooms.homework import in_zone, time_zones
from app.web.identity import current_account
from app.web.links import link_reach, qr_code, share_url
from app.web.live import wants_fragment
from app.words.reading import MAX_FILE_BYTES


def set_up(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    for text_filter in (count_of, day_in, time_in):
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
    app.jinja_env.globals.update(
        DEFAULT_LIVES=DEFAULT_LIVES,
        MIN_LIVES=MIN_LIVES,
        MAX_LIVES=MAX_LIVES,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
        LANGUAGES=[(code, alphabet.name) for code, alphabet in ALPHABETS.items()],
    )
    # Windows takes types from its registry, which can call a script text/plain.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("font/woff2", ".woff2")


def day_in(moment: datetime, zone: str) -> str:
    local = in_zone(moment, zone)
    return f"{local.day} {local:%b %Y}"


def time_in(moment: datetime, zone: str) -> str:
    local = in_zone(moment, zone)
    city = zone.rpartition("/")[2].replace("_", " ")
    return f"{local:%A} {local.day} {local:%B}, {local:%H:%M} ({city} time)"

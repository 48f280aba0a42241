"""The ticks with which the Teach form sets one room for each of several classes."""

from flask import request

from app.sentences import plural
from app.services.classes.own_classes import own_class
from app.services.errors import Refused
from app.storage.models import SchoolClass
from app.web.accounts.sessions import current_player

MOST_AT_ONCE = 30


def ticked_classes() -> list[SchoolClass]:
    ids = dict.fromkeys(filter(None, map(str.strip, request.form.getlist("class"))))
    if len(ids) > MOST_AT_ONCE:
        reason = plural(
            "Choose at most %(num)s class at a time.",
            "Choose at most %(num)s classes at a time.",
            MOST_AT_ONCE,
        )
        raise Refused("class", reason)
    return [own_class(current_player(), public_id) for public_id in ids]

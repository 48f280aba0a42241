"""The ticks with which a form takes only some of a list's groups: see macros/groups.html."""

from flask import request

from app.engine.text import tidy
from app.web.field_sizes import LONGEST_ROOMY_FIELD

_MOST_TICKS_KEPT = 100


def ticked_groups() -> tuple[str, ...]:
    """The `group` fields of the form or the address. There are none for the whole list."""
    if "groups_of" in request.values and not were_groups_offered():
        return ()  # They were ticked before another list was chosen.
    names = (tidy(name[:LONGEST_ROOMY_FIELD]) for name in request.values.getlist("group"))
    return tuple(dict.fromkeys(filter(None, names)))


def were_groups_offered() -> bool:
    """Whether the Teach page was drawn with the groups of the list that is now chosen on it."""
    return request.values.get("groups_of") == request.values.get("list", "")


def ticks_to_keep() -> dict[str, str]:
    """For a draft, which keeps one text for each field: a group a line."""
    return {"group": "\n".join(ticked_groups()[:_MOST_TICKS_KEPT])}

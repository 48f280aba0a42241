"""The administrator's first page, and the log."""

from flask import Blueprint, render_template, request

from app.services.admin import log
from app.web.access import Who, open_to

blueprint = Blueprint("admin", __name__, url_prefix="/admin")

_LINES_ON_OVERVIEW = 5
_LAST_PAGE = 100_000


@blueprint.get("")
@open_to(Who.ADMINISTRATOR)
def show() -> str:
    return render_template("admin/overview.html", lines=log.latest(_LINES_ON_OVERVIEW))


@blueprint.get("/log")
@open_to(Who.ADMINISTRATOR)
def read_log() -> str:
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    lines = log.latest(log.PAGE_SIZE + 1, skip=(page - 1) * log.PAGE_SIZE)
    return render_template(
        "admin/log.html",
        lines=lines[: log.PAGE_SIZE],
        page=page,
        has_older=len(lines) > log.PAGE_SIZE,
    )
